#include "core/io/format.h"
#include "core/picture/proposals.h"
#include "core/picture/redrawing.h"
#include "core/picture/regions.h"

// Reads a site as square tiles that are wall or floor. Every edge of the ink must lie between two tiles, so
// the mesh is the coarsest that has them all on its lines: edges at 0, 16, 48 and 64 pixels give four tiles
// of 16. That is tried without lines between the tiles, and with dark or light ones. Any picture at all fits
// some fine mesh, so Traits then asks whether the result looks like a level.

namespace mazewright {
namespace {

/// The lines between tiles.
struct Seams {
    Piece tone = Piece::Unknown;
    int width = 0;
    double inset = 0; ///< Of the outer ones' middles: round the outside they may be whole, halved or missing.
};

std::vector<Seams> likelySeams(const Specimen& specimen)
{
    const int dark = std::min(specimen.across.thickness(), specimen.down.thickness());
    const int light = std::min(specimen.across.gap(), specimen.down.gap());
    return {{},
            {Piece::Inked, dark, dark / 2.0},
            {Piece::Inked, dark, 0},
            {Piece::Inked, dark, -dark / 2.0},
            {Piece::Blank, light, -light / 2.0},
            {Piece::Blank, light, 0},
            {Piece::Blank, light, light / 2.0}};
}

/// The fewest tiles that have every edge between them.
std::optional<Mesh> meshOfTiles(const Profile& across, const Profile& down, const Seams& seams)
{
    constexpr int fewest = 3;
    // All edges, but for those of a few dots or letters.
    constexpr double leastFit = 0.97;
    // Were all walls thicker than this, the tiles would be mere pixels of some drawing.
    constexpr double mostTilesThick = 3;
    // A wider seam would be a wall or a corridor.
    constexpr double seamsInATile = 5;
    const double leastPitch =
        seams.width > 0 ? std::max(seamsInATile * seams.width, 6.0)
                        : std::max(1.0, std::max(across.thickness(), down.thickness()) / mostTilesThick);
    for (int cols = fewest;
         cols <= Level::maxSide && across.tileRuling(cols, seams.inset).pitch >= leastPitch; ++cols) {
        const Ruling columns = across.tileRuling(cols, seams.inset);
        const auto rows =
            static_cast<int>(std::lround(down.tileRuling(1, seams.inset).pitch / columns.pitch));
        if (rows < fewest || rows > Level::maxSide)
            continue;
        const Ruling lines = down.tileRuling(rows, seams.inset);
        if (across.tileFit(columns, seams.width) > leastFit && down.tileFit(lines, seams.width) > leastFit)
            return Mesh{columns, lines};
    }
    return std::nullopt;
}

Level sampledLevel(const Ink& ink, const Mesh& mesh)
{
    Level level(mesh.size(), blocks::entry.dialect());
    for (const Cell tile : level.bounds()) {
        // Not by the middle alone, where a floor may have a dot.
        const auto inked = std::ranges::count_if(Rect{-1, -1, 2, 2}, [&](Cell way) {
            return ink.at(mesh.pixelAt({tile.col + 0.5 + 0.27 * way.col, tile.row + 0.5 + 0.27 * way.row}));
        });
        level.setTile(tile, inked > 5 ? level.dialect().wall : level.dialect().floor);
    }
    return level;
}

Redrawing redrawn(const Level& level, const Mesh& mesh, const Seams& seams)
{
    Redrawing drawing(mesh, {1.0 * seams.width, 1.0 * seams.width}, seams.tone);
    for (const Cell tile : level.bounds())
        drawing.draw(Redrawing::pieceOf(tile), level.isFloor(tile) ? Piece::Blank : Piece::Inked);
    return drawing;
}

/// What tells a level from any other picture that happens to fit a mesh. Shares are of all tiles, or of the
/// rim.
struct Traits {
    double walls = 0;
    double rimWalls = 0;
    double broadWalls = 0; ///< Those with their like on all eight sides.
    double broadFloors = 0;
    int corners = 0;
    bool hasThinParts = false; ///< Within the rim: a wall or a corridor that is one tile wide.
};

Traits traitsOf(const Level& level)
{
    const auto wallsIn = [&level](Rect tiles) {
        return static_cast<double>(
            std::ranges::count_if(tiles, [&](Cell tile) { return !level.isFloor(tile); }));
    };
    const Rect inside = level.bounds().grown(-1);
    const auto area = static_cast<double>(level.size().area());
    Traits traits{.walls = wallsIn(level.bounds()) / area,
                  .rimWalls = (wallsIn(level.bounds()) - wallsIn(inside)) /
                              (area - static_cast<double>(inside.size().area()))};
    for (const Cell tile : inside) {
        const double walls = wallsIn(Rect::at(tile).grown(1));
        const auto isThin = [&](Cell step) {
            return level.isFloor(tile - step) != level.isFloor(tile) &&
                   level.isFloor(tile + step) != level.isFloor(tile);
        };
        traits.hasThinParts = traits.hasThinParts || isThin({0, 1}) || isThin({1, 0});
        traits.broadWalls += walls == 9 ? 1 / area : 0;
        traits.broadFloors += walls == 0 ? 1 / area : 0;
    }
    for (const Cell tile : Rect{0, 0, level.numRows() - 1, level.numCols() - 1})
        traits.corners += static_cast<int>(wallsIn(Rect::at(tile, {2, 2}))) % 2;
    return traits;
}

/// Any picture is explained by a tile for each pixel. One that was drawn so has no greys between its tones.
bool isPixelArt(const Specimen& specimen)
{
    const auto blurred = std::ranges::count_if(
        specimen.site.box, [&](Cell pixel) { return std::abs(specimen.ink.darknessAt(pixel) - 0.5) < 0.3; });
    return !specimen.site.isInset && 100 * blurred <= specimen.site.box.size().area();
}

std::optional<Likeness> likenessOf(const Level& level, const Specimen& specimen, const Mesh& mesh,
                                   const Seams& seams)
{
    const Traits traits = traitsOf(level);
    const bool isRuled = seams.width > 0;
    const bool isTiny = mesh.hasTinyCells();
    // A plain box has four corners, and a letter a few more.
    const bool hasDetail = traits.corners >= 6 && traits.walls < 0.9;
    // Without lines to show the tiles, a drawing in finer tiles than it needs is mostly broad.
    const bool isCoarse = traits.hasThinParts && traits.walls >= 0.2 &&
                          traits.broadFloors + (isTiny ? traits.broadWalls : 0) < 0.3;
    if (!hasDetail || !(isRuled || isCoarse))
        return std::nullopt;

    const double inOnePiece = shareInOnePiece(level);
    const bool hasOneFloor = inOnePiece >= 2.0 / 3;
    // A start and a goal may each have a gap.
    const double rim = 2.0 * (level.numRows() + level.numCols() - 2);
    const bool isFenced = traits.rimWalls + 2 / rim >= 0.85;
    if (isFenced && hasOneFloor)
        return Likeness::Fenced;
    // Any speckle in a wide margin looks fenced, if the margin is taken for wall.
    if (isFenced)
        return inOnePiece >= 1.0 / 3 && traits.broadWalls < 0.2 ? std::optional(Likeness::Patchy)
                                                                : std::nullopt;
    // With no wall round it, only its lines say where it ends, or walls that reach the picture's edge.
    const bool hasBounds = isRuled ? seams.tone == Piece::Inked || !specimen.site.isInset
                                   : specimen.site.box == specimen.ink.bounds() && traits.rimWalls > 0;
    if (hasBounds && !isTiny && traits.corners >= 10 && traits.broadWalls < 0.1 && hasOneFloor)
        return Likeness::Unfenced;
    return std::nullopt;
}

} // namespace

std::optional<Proposal> proposeLevel(const Specimen& specimen, Progress progress)
{
    for (const Seams& seams : likelySeams(specimen)) {
        const std::optional<Mesh> mesh = meshOfTiles(specimen.across, specimen.down, seams);
        if (!mesh || (mesh->hasTinyCells() && !isPixelArt(specimen)))
            continue;
        Level level = sampledLevel(specimen.ink, *mesh);
        const std::optional<Likeness> likeness = likenessOf(level, specimen, *mesh, seams);
        if (likeness && redrawn(level, *mesh, seams).explains(specimen.ink, specimen.site.box, 0, progress))
            return Proposal{std::move(level), *mesh, *likeness};
    }
    return std::nullopt;
}

} // namespace mazewright
