#pragma once

#include "core/model/tiling.h"

#include <mazewright/level.h>
#include <mazewright/maze.h>

#include <variant>

namespace mazewright {

/// A maze on any grid but the square one. What holds for both takes an AnyMaze.
class TiledMaze : public AnyMaze {
public:
    explicit TiledMaze(std::shared_ptr<const Tiling> tiling) : AnyMaze(std::move(tiling)) {}
};

/// The content of a document, of any kind.
using Design = std::variant<Maze, Level, TiledMaze>;

/// With all its walls. Throws Error past the limits.
Design blankMaze(const TilingKind& kind, Size size);
/// A copy.
Design designOf(const AnyMaze& maze);

/// Calls the one of `cases` that takes the design's kind. It compiles only if every kind has one.
template <class AnyDesign, class... Cases>
decltype(auto) match(AnyDesign&& design, Cases... cases)
{
    struct Overloaded : Cases... {
        using Cases::operator()...;
    };
    return std::visit(Overloaded{cases...}, std::forward<AnyDesign>(design));
}

/// One of two values, by the design's kind.
template <class Value>
Value byKind(const Design& design, Value forMaze, Value forLevel)
{
    return match(design, [&](const AnyMaze&) { return forMaze; }, [&](const Level&) { return forLevel; });
}

inline const Board& boardOf(const Design& design)
{
    return *match(design, [](const Board& board) { return &board; });
}

inline Board& boardOf(Design& design)
{
    return *match(design, [](Board& board) { return &board; });
}

inline const Tiling& tilingOf(const Design& design)
{
    return boardOf(design).tiling();
}

/// Null for a level.
inline const AnyMaze* mazeIn(const Design& design)
{
    return match(
        design, [](const AnyMaze& maze) { return &maze; },
        [](const Level&) -> const AnyMaze* { return nullptr; });
}

/// The design must not be a level.
inline AnyMaze& editableMaze(Design& design)
{
    if (auto* tiled = std::get_if<TiledMaze>(&design))
        return *tiled;
    return std::get<Maze>(design);
}

/// Whether one can stand there. Takes any cell.
inline bool isWalkable(const Design& design, Cell cell)
{
    return match(
        design, [cell](const AnyMaze& maze) { return maze.isRoom(cell); },
        [cell](const Level& level) { return level.contains(cell) && level.isFloor(cell); });
}

/// Null unless it is a level whose corridors run from node to node, as the pacmancode game's do.
inline const Level* pacmanLevelIn(const Design& design)
{
    const auto* level = std::get_if<Level>(&design);
    return level != nullptr && level->dialect().hasPaths() ? level : nullptr;
}

bool hasSameTiles(const Level& a, const Level& b);

/// How a level's file was laid out, or null.
const std::shared_ptr<const detail::LevelSource>& sourceOf(const Level& level);
void setSource(Level& level, std::shared_ptr<const detail::LevelSource> source);

/// Opens or closes every wall but the border, fast and unseen by a Patch. The maze has no solid rooms.
void setInnerWalls(Maze& maze, bool open);

/// The same for any maze, a wall at a time.
void setInnerWalls(AnyMaze& maze, bool open);
bool hasSolidRooms(const AnyMaze& maze);
std::int64_t countRooms(const AnyMaze& maze);
bool hasLocks(const AnyMaze& maze);

/// Void that has no symbol of its own: the blank round a level, or what a short row lacks.
inline constexpr Tile outsideTile;

/// How often each tile stands in a level.
struct TileCounts {
    std::array<std::int64_t, Tile::codes> byCode{};
    std::vector<Tile> present; ///< The commonest first.

    std::int64_t operator[](Tile tile) const { return byCode[tile.code()]; }
};
TileCounts countTiles(const Level& level);

/// Every place that a marker stands on.
std::vector<Cell> markedCells(const Markers& markers);

/// The markers with each place put through `move`.
template <class Move>
Markers movedMarkers(Markers markers, Move move)
{
    if (markers.start)
        markers.start = move(*markers.start);
    for (Cell& goal : markers.goals)
        goal = move(goal);
    for (Portal& portal : markers.portals)
        portal = {move(portal.a), move(portal.b)};
    for (GhostBar& bar : markers.ghostBars)
        bar.node = move(bar.node);
    return markers;
}

/// Calls `visit(cell, side)` for each outward side of the cells at the edge of `area`.
template <class Visit>
void forEachOuterSide(Rect area, Visit visit)
{
    for (int col = area.left; col < area.right; ++col) {
        visit(Cell{area.top, col}, Direction::North);
        visit(Cell{area.bottom - 1, col}, Direction::South);
    }
    for (int row = area.top; row < area.bottom; ++row) {
        visit(Cell{row, area.left}, Direction::West);
        visit(Cell{row, area.right - 1}, Direction::East);
    }
}

} // namespace mazewright
