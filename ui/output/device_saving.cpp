#include "ui/output/device_saving.h"

#include "core/model/words.h"

#include <QIODevice>
#include <QImageWriter>

#include <cerrno>
#include <ostream>

namespace mazewright {
namespace {

/// Keeps a failure for later, since no exception may pass through Qt's writers.
class StreamDevice : public QIODevice {
public:
    StreamDevice(std::ostream& out, Progress progress) : out_(out), progress_(progress) { open(WriteOnly); }

    void throwAnyFailure() const
    {
        if (!failure_)
            return;
        errno = reason_;
        std::rethrow_exception(failure_);
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        try {
            progress_.checkCancelled();
            if (!failure_)
                out_.write(data, size);
        } catch (const std::exception&) {
            reason_ = errno;
            failure_ = std::current_exception();
        }
        return failure_ ? -1 : size;
    }

private:
    std::ostream& out_;
    Progress progress_;
    std::exception_ptr failure_;
    int reason_ = 0;
};

} // namespace

void saveThroughDevice(const std::filesystem::path& path, Progress progress,
                       const std::function<void(QIODevice&)>& write)
{
    saveFiles({{path, [&](std::ostream& out) {
                    StreamDevice device(out, progress);
                    try {
                        write(device);
                    } catch (const std::exception&) {
                        device.throwAnyFailure(); // It is the cause of whatever the writer made of it.
                        throw;
                    }
                    device.throwAnyFailure();
                }}});
}

void savePng(const std::filesystem::path& path, const QImage& image, Progress progress)
{
    saveThroughDevice(path, progress, [&](QIODevice& device) {
        if (QImageWriter png(&device, "png"); !png.write(image))
            throw Error(concat("cannot write ", nameOf(path), ": ", png.errorString().toStdString()));
    });
}

} // namespace mazewright
