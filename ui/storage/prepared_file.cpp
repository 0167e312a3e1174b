#include "ui/storage/prepared_file.h"

#include "core/io/caveats.h"
#include "ui/storage/file_memory.h"
#include "ui/system/qt_text.h"

#include <ostream>

namespace mazewright {

namespace {

/// Keeps the top left corner of a text, and stops its writer once that is full.
class CornerBuffer : public std::streambuf {
public:
    class Full : public std::exception {};

    [[nodiscard]] const std::string& text() const { return text_; }

protected:
    int_type overflow(int_type character) override
    {
        constexpr int mostLines = 300;
        constexpr int mostBytesInLine = 1200;
        column_ = character == '\n' ? 0 : column_ + 1;
        if (column_ <= mostBytesInLine)
            text_ += column_ < mostBytesInLine ? std::string{traits_type::to_char_type(character)} : "…";
        if (character == '\n' && ++lines_ == mostLines) {
            text_ += "…";
            throw Full();
        }
        return character;
    }

private:
    std::string text_;
    int lines_ = 0;
    int column_ = 0;
};

} // namespace

PreparedFile::PreparedFile(std::shared_ptr<const Design> design, const Format& format, const QString& path,
                           const WriteOptions& options, Progress progress)
    : design_(std::move(design)),
      writer_(*design_, format, options, progress),
      path_(toPath(path)),
      caveats_(caveatsOf(writer_, path_, progress))
{
    progress.checkCancelled();
}

QStringList PreparedFile::remarks() const
{
    QStringList sentences;
    if (!caveats_.losses.empty())
        sentences << tr("This format does not hold %1.").arg(asList(caveats_.losses));
    for (const std::string& warning : caveats_.warnings)
        sentences << asSentence(warning);
    return sentences;
}

void PreparedFile::write(Progress progress, const std::vector<OutputFile>& others) const
{
    std::vector<OutputFile> files = writer_.files(path_, progress);
    files.insert(files.end(), others.begin(), others.end());
    saveFiles(files);
}

QString PreparedFile::beginning(Progress progress) const
{
    CornerBuffer corner;
    std::ostream out(&corner);
    out.exceptions(std::ios::badbit);
    try {
        writer_.write(out, progress);
    } catch (const CornerBuffer::Full&) {
        return toQt(corner.text());
    }
    return toQt(decoded(corner.text()));
}

void PreparedFile::rememberLegend() const
{
    const bool isChosen =
        caveats_.needsLegend || (writer_.format().read != nullptr && hasChosenLegend(written()));
    rememberReading(pathToQt(path_), written(), isChosen ? &writer_.format() : nullptr);
}

QStringList PreparedFile::paths() const
{
    return pathsOf(writer_.files(path_));
}

QStringList pathsOf(const std::vector<OutputFile>& files)
{
    QStringList paths;
    for (const OutputFile& file : files) {
        if (file.write)
            paths.append(pathToQt(file.path));
    }
    return paths;
}

} // namespace mazewright
