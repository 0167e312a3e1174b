#include "core/collection/set_export.h"

#include "core/collection/shared_legend.h"
#include "core/io/caveats.h"
#include "core/model/words.h"

#include <set>

namespace mazewright {

SetWriter::SetWriter(std::vector<Design> designs, const std::optional<Legend>& legend, const Format& format,
                     const WriteOptions& options, std::filesystem::path folder, Progress progress)
    : designs_(std::move(designs)), folder_(std::move(folder))
{
    if (designs_.empty())
        throw Error("the collection has nothing to export");
    shareOneLegend(designs_, legend);
    for (const Design& design : designs_) {
        progress.report(std::ssize(writers_), std::ssize(designs_));
        const std::size_t number = writers_.size() + 1;
        try {
            add(design, format, options, progress);
        } catch (const Error& error) {
            throw Error(concat("member ", number, ": ", error.what()));
        }
    }
    const std::filesystem::path next = pathOf(designs_.size() + 1);
    if (std::error_code unknown; std::filesystem::exists(next, unknown))
        note(concat("the folder also has ", nameOf(next.filename()),
                    ", though the collection ends before that"));
}

void SetWriter::add(const Design& design, const Format& format, const WriteOptions& options,
                    Progress progress)
{
    const DesignWriter& writer = writers_.emplace_back(design, format, options, progress);
    const std::filesystem::path path = pathOf(writers_.size());
    const Caveats caveats = caveatsOf(writer, path, progress);
    for (const std::string& loss : caveats.losses)
        note(concat("the ", format.id, " format does not hold ", loss));
    for (const std::string& warning : caveats.warnings)
        note(warning);
    // Such as the one picture that all Tiled maps share.
    for (OutputFile& file : writer.files(path, progress)) {
        if (std::ranges::count(files_, file.path, &OutputFile::path) == 0)
            files_.push_back(std::move(file));
    }
}

std::filesystem::path SetWriter::pathOf(std::size_t number) const
{
    std::string digits = toText(number);
    const std::size_t width = std::max({std::size_t{2}, toText(designs_.size()).size(), digits.size()});
    digits.insert(0, width - digits.size(), '0');
    const DesignWriter& first = writers_.front();
    return folder_ /
           concat(first.format().isForMazes() ? "maze-" : "level-", digits, ".", extensionFor(first));
}

void SetWriter::note(const std::string& remark)
{
    if (std::ranges::count(remarks_, remark) == 0)
        remarks_.push_back(remark);
}

void SetWriter::write() const
{
    std::error_code failure;
    std::filesystem::create_directories(folder_, failure);
    if (failure)
        throw Error(concat("cannot make the folder ", nameOf(folder_), ": ", failure.message()));
    saveFiles(files_);
}

void refuseToReplaceMembers(const SetWriter& writer, const Collection& collection)
{
    std::error_code unknown;
    std::set<std::filesystem::path> members;
    for (const Member& member : collection.members)
        members.insert(std::filesystem::weakly_canonical(member.file, unknown));
    for (const OutputFile& file : writer.files()) {
        if (members.contains(
                std::filesystem::weakly_canonical(std::filesystem::absolute(file.path), unknown)))
            throw Error(concat("that would replace the collection's own ", nameOf(file.path.filename()),
                               "; choose another folder"));
    }
}

} // namespace mazewright
