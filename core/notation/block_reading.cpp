#include "core/notation/block_reading.h"

#include "core/io/legend_choice.h"
#include "core/legend/symbols.h"

#include <numeric>

namespace mazewright {
namespace {

void checkSizeLine(Source& source, const SymbolGrid& grid)
{
    if (!grid.sizeLine)
        return;
    const Size said = sizeInLine(source.text.line(*grid.sizeLine)).value();
    const auto [rows, cols] = grid.size();
    if (said == Size{rows, cols} || said == Size{cols, rows})
        return;
    const int saidRows = said.cols == cols ? said.rows : said.rows == cols ? said.cols : 0;
    if (saidRows > rows)
        source.suspectCutOff(grid.lines.back(),
                             concat("the size line promises ", saidRows, " rows and there are ", rows));
}

void checkShortRows(Source& source, const SymbolGrid& grid, const Legend& legend)
{
    if (grid.hasBlanks)
        return;
    std::vector<int> shortLines;
    for (std::size_t row = 0; row < grid.widths.size(); ++row) {
        if (grid.widths[row] < grid.width)
            shortLines.push_back(grid.lines[row]);
    }
    if (shortLines.empty() || legend.outsideIsVoid || legend.find(Meaning::Void) != nullptr)
        return;
    if (shortLines == std::vector{grid.lines.back()})
        source.suspectCutOff(grid.lines.back(), "the last row is short");
    source.notes.push_back(concat("filled ", counted(std::ssize(shortLines), "short row"), " with void, ",
                                  shortLines.size() > 1 ? "the first " : "", "on line ",
                                  shortLines.front() + 1));
}

void checkBlockBorder(Source& source, const SymbolGrid& grid, const Level& level)
{
    // A start or a goal in the border is there on purpose.
    const Markers& markers = level.markers();
    const auto isGap = [&](Cell cell) {
        return level.isFloor(cell) && cell != markers.start &&
               !std::ranges::binary_search(markers.goals, cell);
    };
    int bottomGaps = 0;
    int otherGaps = 0;
    forEachOuterSide(level.bounds(), [&](Cell cell, Direction side) {
        (side == Direction::South ? bottomGaps : otherGaps) += static_cast<int>(isGap(cell));
    });
    // One or two wide doorways are no sign of a cut.
    int doorways = 0;
    for (const Cell cell : Rect::at({level.numRows() - 1, 0}, {1, level.numCols()}))
        doorways += static_cast<int>(isGap(cell) && !isGap(cell.toward(Direction::West)));
    source.checkBorder(grid.lines.back(), otherGaps, 3 * bottomGaps > level.numCols() ? bottomGaps : doorways,
                       level.numCols());
}

} // namespace

Level readBlocks(Source& source, const SymbolGrid& grid, const BlockRules& rules)
{
    if (grid.count > 1)
        source.notes.push_back(
            concat("the file has ", grid.count, " levels, and this is level ", grid.number + 1));
    Level level = readTiles(source.text, grid, Dialect('#', ""), source.progress);
    checkSizeLine(source, grid);

    const TileCounts counts = countTiles(level);
    try {
        applyLegend(level,
                    chooseLegend({source, grid, level, counts}, rules.legend != nullptr
                                                                    ? std::optional(rules.legend(counts))
                                                                    : std::nullopt),
                    counts);
    } catch (const ReadError&) {
        throw;
    } catch (const Error& error) {
        throw errorAtTile(source.text, grid, {}, error.what());
    }

    checkShortRows(source, grid, level.dialect().legend);
    if (!rules.hasHeader)
        checkBlockBorder(source, grid, level);
    if (!rules.hasHeader && grid.count == 1 && level.dialect().legend.header.empty())
        source.noteTextAround(grid.lines.front(), grid.lines.back());
    if (grid.lines.back() - grid.lines.front() >= level.numRows())
        source.notes.emplace_back("skipped blank lines between the rows");
    attachSource(level, source, grid);
    return level;
}

bool looksLikeBlocks(const Source& source, const SymbolGrid& grid)
{
    std::vector<int> counts;
    counts.reserve(grid.sample.size());
    for (const auto& [symbol, count] : grid.sample)
        counts.push_back(count);
    std::sort(counts.rbegin(), counts.rend());
    const int all = std::accumulate(counts.begin(), counts.end(), 0);
    counts.resize(3);

    // Wall, floor and one item are most of a level. The three commonest letters of prose are a third of it.
    const bool fewSymbols = 10 * std::accumulate(counts.begin(), counts.end(), 0) >= 7 * all;
    const auto [rows, cols] = grid.size();
    const bool isTileNumbers =
        rows > 2 && cols > 2 && 2 * std::ssize(grid.sample) < all &&
        std::ranges::all_of(
            grid.sample, [](const auto& entry) { return parseNumber<int>(entry.first).has_value(); });
    const bool hasWallAndFloor = (counts[0] > 1 && counts[1] > 0) || grid.has("#");
    const bool isEnoughOfFile =
        grid.isListed || rows >= 5 || 4 * rows * grid.count >= source.text.lineCount();
    const bool isKnownGame = knownLegendFor(source, grid) != nullptr;
    return !source.options.wallSymbols.empty() || isKnownGame ||
           (rows >= 2 && cols >= 2 && (fewSymbols || isTileNumbers) && hasWallAndFloor && isEnoughOfFile);
}

} // namespace mazewright
