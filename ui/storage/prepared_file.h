#pragma once

#include "core/io/writing.h"

#include <QCoreApplication>
#include <QStringList>

#include <memory>

namespace mazewright {

/// A design that has been converted and checked for a file, and not yet written. Making one is work for a
/// job.
class PreparedFile {
    Q_DECLARE_TR_FUNCTIONS(PreparedFile)

public:
    /// `path` is empty while it is not known. Throws Error.
    PreparedFile(std::shared_ptr<const Design> design, const Format& format, const QString& path,
                 const WriteOptions& options, Progress progress);

    [[nodiscard]] const Caveats& caveats() const { return caveats_; }
    /// The same, as sentences.
    [[nodiscard]] QStringList remarks() const;
    /// The files that write() creates or replaces.
    [[nodiscard]] QStringList paths() const;
    /// The start of the text, as far as a preview can show.
    [[nodiscard]] QString beginning(Progress progress) const;
    /// To be called once it is written: from then on the file opens with the legend that it was written in.
    void rememberLegend() const;
    [[nodiscard]] const Design& written() const { return writer_.written(); }
    /// `others` are written with it: all, or none.
    void write(Progress progress, const std::vector<OutputFile>& others = {}) const;

private:
    std::shared_ptr<const Design> design_;
    DesignWriter writer_;
    std::filesystem::path path_;
    Caveats caveats_;
};

QStringList pathsOf(const std::vector<OutputFile>& files);

} // namespace mazewright
