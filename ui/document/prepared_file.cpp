#include "ui/document/prepared_file.h"

#include "core/format/caveats.h"
#include "ui/output/qt_text.h"

namespace mazewright {

PreparedFile::PreparedFile(std::shared_ptr<const Design> design, const Format& format, const QString& path,
                           int pitch, Progress progress)
    : design_(std::move(design)),
      writer_(*design_, format, pitch, progress),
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
