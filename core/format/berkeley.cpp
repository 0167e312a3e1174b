#include "core/edit/repair.h"
#include "core/edit/transform.h"
#include "core/io/caveats.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/level/painting.h"
#include "core/notation/block_reading.h"

// The layouts of Berkeley's Pacman projects. "G" is a ghost; a maze to be searched has one dot, its goal.
// Their loader strips each line and expects a "P", and their game looks past the edge of an open border.
namespace mazewright::berkeley {
namespace {

Legend legendWith(std::int64_t dots)
{
    Legend legend = *builtInLegend("berkeley");
    if (dots <= 1)
        *std::ranges::find(legend.symbols, ".", &Symbol::spelling) = {".", Meaning::Goal};
    return legend;
}

constexpr BlockRules rules{[](const TileCounts& counts) { return legendWith(counts['.']); }};

bool recognises(Source& source)
{
    const auto& grid = source.grid();
    return grid && grid->spacing.isTight() && grid->has("%") && grid->hasOnly("% .oOPpGg1234") &&
           looksLikeBlocks(source, *grid);
}

bool hasPacman(const Design& design)
{
    const std::optional<Cell> start = boardOf(design).markers().start;
    return start && isWalkable(design, *start);
}

void copyPellets(const Level& from, Level& level)
{
    std::int64_t pellets = 0;
    for (const Cell cell : level.bounds()) {
        if (!hasPellet(from, cell))
            continue;
        level.setTile(cell, contentOf(from, cell) == Brush::Pellet ? '.' : 'o');
        ++pellets;
    }
    if (pellets > 0)
        level.setDialect(dialectOf(*builtInLegend("berkeley")));
}

/// Doorways are walled up. Where a corridor or a marker lies in the border, a wall goes round it instead.
void closeBorder(Design& design, Caveats& caveats)
{
    Level& level = asLevel(design);
    const Rect inside = level.bounds().grown(-1);
    const auto isGap = [&](Cell cell) { return !inside.contains(cell) && isWalkable(design, cell); };
    const Markers& markers = level.markers();
    bool needsRing = inside.empty() || (markers.start && isGap(*markers.start)) ||
                     std::ranges::any_of(markers.goals, isGap);
    forEachOuterSide(level.bounds(), [&](Cell cell, Direction) {
        needsRing = needsRing || (isGap(cell) && (isGap(cell + Cell{0, 1}) || isGap(cell + Cell{1, 0})));
    });
    if (needsRing) {
        design = resized(design, level.bounds().grown(1).size(), {Align::Middle, Align::Middle});
        caveats.warnings.emplace_back(
            "Berkeley's game needs a closed border, so a wall is put round the level");
        return;
    }
    forEachOuterSide(level.bounds(),
                     [&](Cell cell, Direction) { level.setTile(cell, level.dialect().wall); });
    caveats.losses.emplace_back("the openings in the border");
}

void fit(Design& design, const Design& original, Caveats& caveats)
{
    if (const Level* from = pacmanLevelIn(original))
        copyPellets(*from, asLevel(design));
    if (firstOpening(design))
        closeBorder(design, caveats);
    if (hasPacman(design))
        return;
    Markers markers = boardOf(design).markers();
    markers.start = nearestWalkable(design, markers.start.value_or(Cell{}));
    // A doorway of a maze is no place for it, if the room beside it is at hand.
    if (markers.start && isMaze(original)) {
        const Cell doorway = *markers.start;
        for (const Cell room :
             {Cell{(doorway.row - 1) | 1, (doorway.col - 1) | 1}, Cell{doorway.row | 1, doorway.col | 1}})
            markers.start = isWalkable(design, room) ? room : *markers.start;
    }
    if (markers.start)
        caveats.warnings.push_back(
            concat("Berkeley's game needs a start, so P is put on tile ", *markers.start));
    boardOf(design).setMarkers(std::move(markers));
}

std::optional<std::string> objection(const Design& design, const std::filesystem::path& /*path*/)
{
    if (const auto gap = firstOpening(design))
        return concat("Berkeley's game crashes on an open border; to use it there, put a wall at ", *gap);
    if (!hasPacman(design))
        return "Berkeley's game crashes without a P; to use it there, place the start";
    return std::nullopt;
}

} // namespace

const Format entry{
    .id = "berkeley",
    .title = "Berkeley layout",
    .extension = "lay",
    .holds = {.start = true, .goals = true, .oneGoalOnly = true, .solidRooms = true, .pellets = true},
    .recognises = recognises,
    .read = [](Source& source) -> Design { return readBlocks(source, requireGrid(source), rules); },
    .dialect = [] { return dialectOf(legendWith(1)); },
    .writeLevel = writeBlocks,
    .fit = fit,
    .objection = objection,
};

} // namespace mazewright::berkeley
