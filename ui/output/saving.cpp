#include "ui/output/saving.h"

#include "ui/output/qt_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <list>
#include <ostream>

namespace mazewright {
namespace {

class DeviceBuffer : public std::streambuf {
public:
    explicit DeviceBuffer(QIODevice& device) : device_(device) {}

protected:
    std::streamsize xsputn(const char* data, std::streamsize size) override
    {
        return std::max<qint64>(device_.write(data, size), 0);
    }

    int_type overflow(int_type c) override
    {
        return device_.putChar(traits_type::to_char_type(c)) ? c : traits_type::eof();
    }

private:
    QIODevice& device_;
};

/// A file being written beside the old one. Devices and pipes cannot be replaced, and are written directly.
class PendingFile {
public:
    explicit PendingFile(const QString& path) : path_(path)
    {
        const QFileInfo info(path);
        if (info.exists() && !info.isFile() && !info.isDir())
            file_ = std::make_unique<QFile>(path);
        else
            file_ = std::make_unique<QSaveFile>(path);
        if (!file_->open(QIODevice::WriteOnly))
            fail();
    }

    QIODevice& device() { return *file_; }

    void flush()
    {
        if (file_->error() != QFileDevice::NoError || !file_->flush())
            fail();
    }

    void commit()
    {
        if (auto* draft = qobject_cast<QSaveFile*>(file_.get()); draft != nullptr && !draft->commit())
            fail();
    }

private:
    [[noreturn]] void fail() const
    {
        const QString message = QCoreApplication::translate("saving", "cannot write %1: %2");
        throw Error(message.arg(QDir::toNativeSeparators(path_), file_->errorString()).toStdString());
    }

    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

} // namespace

void saveFiles(const std::vector<OutputFile>& files)
{
    std::list<PendingFile> pending;
    for (const OutputFile& file : files) {
        PendingFile& draft = pending.emplace_back(pathToQt(file.path));
        DeviceBuffer buffer(draft.device());
        std::ostream out(&buffer);
        file.write(out);
        draft.flush();
    }
    for (PendingFile& draft : pending)
        draft.commit();
}

QStringList pathsOf(const std::vector<OutputFile>& files)
{
    QStringList paths;
    for (const OutputFile& file : files)
        paths.append(pathToQt(file.path));
    return paths;
}

void saveThroughDevice(const QString& path, const std::function<void(QIODevice&)>& write)
{
    PendingFile draft(path);
    write(draft.device());
    draft.flush();
    draft.commit();
}

} // namespace mazewright
