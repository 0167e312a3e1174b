#pragma once

#include "core/collection/collection.h"
#include "core/io/writing.h"

#include <list>

namespace mazewright {

/// Designs made ready to be written side by side, as NAME-01, NAME-02 and so on.
class SetWriter {
public:
    /// Throws an Error that names the one that does not suit the format.
    SetWriter(std::vector<Design> designs, const std::optional<Legend>& legend, const Format& format,
              const WriteOptions& options, std::filesystem::path folder, Progress progress = {});
    SetWriter(const SetWriter&) = delete;
    SetWriter& operator=(const SetWriter&) = delete;

    /// They refer to this writer.
    [[nodiscard]] const std::vector<OutputFile>& files() const { return files_; }
    /// What the files lose, and what else to know of them, each said once.
    [[nodiscard]] const std::vector<std::string>& remarks() const { return remarks_; }
    /// Makes the folder, and writes all or none. Throws Error.
    void write() const;

private:
    void add(const Design& design, const Format& format, const WriteOptions& options, Progress progress);
    [[nodiscard]] std::filesystem::path pathOf(std::size_t number) const;
    void note(const std::string& remark);

    std::vector<Design> designs_;
    std::filesystem::path folder_;
    std::list<DesignWriter> writers_;
    std::vector<OutputFile> files_;
    std::vector<std::string> remarks_;
};

/// Throws Error if the export would be written over a file of the collection.
void refuseToReplaceMembers(const SetWriter& writer, const Collection& collection);

} // namespace mazewright
