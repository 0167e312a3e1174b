#include "core/io/folder_legend.h"

#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"

namespace mazewright {
namespace {

std::vector<std::filesystem::path> legendFilesBeside(const std::filesystem::path& level)
{
    // The level is read once with each. No game has so many, and a legend's 512 lines fit in this many bytes.
    constexpr std::size_t mostFiles = 32;
    constexpr std::uintmax_t mostBytes = 1U << 16U;
    std::vector<std::filesystem::path> files;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(level.has_parent_path() ? level.parent_path() : ".",
                                                   failure);
         !failure && entry != std::filesystem::directory_iterator(); entry.increment(failure)) {
        std::error_code unknown;
        if (extensionOf(entry->path()) == "legend" && entry->is_regular_file(unknown) &&
            entry->file_size(unknown) <= mostBytes)
            files.push_back(level.parent_path() / entry->path().filename());
    }
    return files.size() <= mostFiles ? files : std::vector<std::filesystem::path>();
}

bool hasAllSymbolsOf(const Level& level, const Legend& legend)
{
    const Dialect& dialect = level.dialect();
    const TileCounts counts = countTiles(level);
    if (legend.isForPacmanFork()) {
        const auto isOwn = [&dialect](Tile tile) { return isForkTile(dialect, tile); };
        return std::ranges::any_of(counts.present, isOwn) &&
               std::ranges::all_of(counts.present, [&](Tile tile) {
                   return isOwn(tile) || tile.isDigit() ||
                          builtInLegend("pacman")->find(dialect.spelling(tile)) != nullptr;
               });
    }
    // Reading has added those that it lacked.
    return std::ranges::all_of(dialect.legend.symbols, [&legend](const Symbol& symbol) {
        return legend.find(symbol.spelling) != nullptr ||
               (!legend.others.empty() && symbol.name == legend.others);
    });
}

} // namespace

std::optional<FolderLegend> legendInFolderOf(const std::filesystem::path& level, const ReadOptions& options,
                                             const Reading* unaided, Progress progress)
{
    const bool isSettled = unaided != nullptr && (isMaze(unaided->design) || unaided->format == &tmx::entry ||
                                                  unaided->format == &movingai::entry);
    if (isSettled || options.format != nullptr || options.legend || !options.wallSymbols.empty())
        return std::nullopt;

    std::optional<FolderLegend> found;
    for (const std::filesystem::path& file : legendFilesBeside(level)) {
        try {
            const Legend legend = readLegendFile(file);
            Reading reading = readDesignFile(level, {.legend = legend, .level = options.level}, progress);
            if (isMaze(reading.design) || !hasAllSymbolsOf(asLevel(reading.design), legend))
                continue;
            if (found)
                return std::nullopt;
            found = {file, std::move(reading)};
        } catch (const Error&) {
            continue; // It is damaged, or for another game.
        }
    }
    return found;
}

} // namespace mazewright
