#pragma once

#include "core/model/tiling.h"

#include <mazewright/level.h>
#include <mazewright/maze.h>

#include <functional>
#include <variant>

namespace mazewright {

/// The content of a document.
using Design = std::variant<Maze, Level>;

/// Refers to a maze or a level, as std::string_view does to a string. A function that only reads takes this,
/// so that a Maze or a Level is not copied into a Design to call it.
struct DesignView {
    DesignView(const Maze& maze) : board(&maze) {}
    DesignView(const Level& level) : board(&level) {}
    DesignView(const Design& design)
        : DesignView(std::visit([](const auto& held) { return DesignView(held); }, design))
    {
    }

    std::variant<const Maze*, const Level*> board;
};

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// Calls the one of `cases` that takes the design's kind. It compiles only if both kinds have one.
template <class... Cases>
decltype(auto) match(Design& design, Cases... cases)
{
    return std::visit(Overloaded<Cases...>{cases...}, design);
}

template <class... Cases>
decltype(auto) match(DesignView design, Cases... cases)
{
    return std::visit([&](const auto* board) { return Overloaded<Cases...>{cases...}(*board); },
                      design.board);
}

// clang-format off
inline bool isMaze(DesignView design) { return std::holds_alternative<const Maze*>(design.board); }

// For code that knows the kind. They throw if it is the other.
inline const Maze& asMaze(DesignView design) { return *std::get<const Maze*>(design.board); }
inline const Level& asLevel(DesignView design) { return *std::get<const Level*>(design.board); }
inline Maze& asMaze(Design& design) { return std::get<Maze>(design); }
inline Level& asLevel(Design& design) { return std::get<Level>(design); }

// For code that concerns one kind only. They give null for the other.
inline const Maze* mazeIn(DesignView design) { return isMaze(design) ? &asMaze(design) : nullptr; }
inline const Level* levelIn(DesignView design) { return isMaze(design) ? nullptr : &asLevel(design); }
inline Maze* mazeIn(Design& design) { return std::get_if<Maze>(&design); }
inline Level* levelIn(Design& design) { return std::get_if<Level>(&design); }

inline const Board& boardOf(DesignView design) { return *match(design, [](const Board& board) { return &board; }); }
inline Board& boardOf(Design& design) { return *match(design, [](Board& board) { return &board; }); }
inline const Tiling& tilingOf(DesignView design) { return boardOf(design).tiling(); }
// clang-format on

/// Changes a design. It can be made from a function of a Maze, or of a Level, by code that knows the kind.
template <class Result, class... More>
struct DesignChange : std::function<Result(Design&, More...)> {
    template <class Change>
    DesignChange(const Change& change)
        : std::function<Result(Design&, More...)>([change](Design& design, More... more) {
              if constexpr (std::invocable<Change, Design&, More...>)
                  return change(design, more...);
              else if constexpr (std::invocable<Change, Maze&, More...>)
                  return change(asMaze(design), more...);
              else
                  return change(asLevel(design), more...);
          })
    {
    }
};

/// A level has none.
inline std::string titleOf(DesignView design)
{
    return isMaze(design) ? asMaze(design).title() : "";
}

inline bool hasSquareRooms(DesignView design)
{
    return isMaze(design) && tilingOf(design).isSquare();
}

/// One of two values, by the design's kind.
template <class Value>
Value byKind(DesignView design, Value forMaze, Value forLevel)
{
    return std::move(isMaze(design) ? forMaze : forLevel);
}

/// With all its walls. Throws Error past the limits.
inline Maze blankMaze(const TilingKind& kind, Size size)
{
    return Maze(makeTiling(kind, size));
}

/// None unless it is a room. Takes any cell.
inline Sides sidesOfRoom(const Maze& maze, Cell cell)
{
    return maze.isRoom(cell) ? maze.tiling().sidesOf(cell) : Sides();
}

/// The sides of a room that lead into another.
inline Sides passagesOf(const Maze& maze, Cell room)
{
    const Tiling& tiling = maze.tiling();
    return tiling.sidesOf(room).where([&](Side side) { return maze.isPassage(tiling.wallAt(room, side)); });
}

/// What a maze says of itself as a whole, such as its title.
inline void copyProperties(const Maze& from, Maze& to)
{
    to.setBraidShare(from.braidShare());
    to.setTitle(from.title());
    to.setFillsAnswer(from.fillsAnswer());
    to.setHallsWanted(from.hallsWanted());
}

/// Whether one can stand there. Takes any cell.
inline bool isWalkable(DesignView design, Cell cell)
{
    return match(
        design, [cell](const Maze& maze) { return maze.isRoom(cell); },
        [cell](const Level& level) { return level.contains(cell) && level.isFloor(cell); });
}

/// Null unless it is a level whose corridors run from node to node, as the pacmancode game's do.
inline const Level* pacmanLevelIn(DesignView design)
{
    const Level* level = levelIn(design);
    return level != nullptr && level->dialect().hasPaths() ? level : nullptr;
}

bool hasSameTiles(const Level& a, const Level& b);

/// How a level's file was laid out. Null for a maze, and for a level that came from none.
std::shared_ptr<const detail::LevelSource> sourceOf(DesignView design);
void setSource(Level& level, std::shared_ptr<const detail::LevelSource> source);

/// Opens or closes every wall but the border. A Patch may not see it.
void setInnerWalls(Maze& maze, bool open);
bool hasSolidRooms(const Maze& maze);
std::int64_t countRooms(const Maze& maze);
bool hasLocks(const Maze& maze);

/// Void that has no symbol of its own: the blank round a level, or what a short row lacks.
inline constexpr Tile outsideTile;

/// How often each tile stands in a level.
struct TileCounts {
    std::array<std::int64_t, Tile::codes> byCode{};
    std::vector<Tile> present; ///< The commonest first.

    std::int64_t operator[](Tile tile) const { return byCode[tile.code()]; }
};
TileCounts countTiles(const Level& level);

/// Changes one kind of marker, and keeps all others.
template <class Value>
void setMarker(Board& board, Value Markers::* kind, std::type_identity_t<Value> value)
{
    Markers markers = board.markers();
    markers.*kind = std::move(value);
    board.setMarkers(std::move(markers));
}

/// Every place that a marker stands on, bridges aside.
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
    for (Bridge& bridge : markers.bridges)
        bridge.room = move(bridge.room);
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
