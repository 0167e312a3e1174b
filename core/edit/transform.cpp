#include "core/edit/transform.h"

#include "core/convert/conversion.h"
#include "core/legend/symbols.h"
#include "core/level/painting.h"
#include "core/level/wall_art.h"
#include "core/model/bridges.h"

namespace mazewright {
namespace {

/// An empty design of the same kind, which will be saved the same way.
Design blankLike(const Design& design, Size size)
{
    requireSquare(tilingOf(design), "flipping, turning or moving a block");
    return match(
        design,
        [size](const Maze& maze) -> Design {
            Maze blank(size.rows, size.cols);
            blank.setMarkers({});
            copyProperties(maze, blank);
            return blank;
        },
        [size](const Level& level) -> Design {
            Level blank(size, level.dialect());
            setSource(blank, sourceOf(level));
            return blank;
        });
}

/// Copies `area` of one board to wherever `move` puts each cell on another.
template <class Move>
void copyCells(const Level& level, Rect area, Level& target, Move move)
{
    for (const Cell cell : area)
        target.setTile(move(cell), level.tile(cell));
}

template <class Move>
void copyCells(const Maze& maze, Rect area, Maze& target, Move move)
{
    for (const Cell room : area)
        target.setSolid(move(room), maze.isSolid(room));
    const auto copyWall = [&](Cell room, Direction side) {
        const Wall wall(room, side);
        const Wall image(move(room), directionBetween(move(room), move(room.toward(side))).value());
        target.setOpen(image, maze.isOpen(wall) && target.hasWall(image));
        target.setLocked(image, maze.isLocked(wall) && target.isInner(image));
    };
    forEachWallWithin(area, [&](Wall wall) { copyWall(wall.first(), wall.side()); });
    forEachOuterSide(area, copyWall);
}

template <class Move>
void copyCells(const Design& from, Rect area, Design& to, Move move)
{
    match(
        from, [&](const Maze& maze) { copyCells(maze, area, asMaze(to), move); },
        [&](const Level& level) { copyCells(level, area, asLevel(to), move); });
}

void copyShifted(const Design& from, Design& to, Cell shift)
{
    const Rect area = boardOf(from).bounds().intersected(Rect::at(Cell{} - shift, boardOf(to).size()));
    if (!area.empty())
        copyCells(from, area, to, [shift](Cell cell) { return cell + shift; });
}

Markers shiftedMarkers(const Design& design, Cell shift)
{
    return movedMarkers(boardOf(design).markers(), [shift](Cell cell) { return cell + shift; });
}

Tile turnedTile(Tile tile, Turn turn)
{
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    if (isQuarter && (tile == '-' || tile == '|'))
        return tile == '-' ? '|' : '-';
    if (!isQuarter)
        return mirroredSprite(tile, {turn == Turn::FlipLeftRight, turn == Turn::FlipTopBottom});
    const auto turns = tile.rotation();
    return turns ? Tile::picture(tile.symbol() - '0', *turns + (turn == Turn::Clockwise ? 3 : 1)) : tile;
}

Level adaptedTo(const Dialect& dialect, const Design& piece)
{
    // The game has sprites only for walls that are two tiles thick.
    const int pitch = dialect.wallPictures ? 3 : defaultPitch;
    return match(
        piece,
        [&](const Maze& maze) { return layOut(maze, RoomLayout::regular(maze.size(), pitch), dialect); },
        [&](const Level& tiles) {
            const bool sameSymbols =
                tiles.dialect() == dialect || (dialect.hasPaths() && tiles.dialect().hasPaths());
            if (sameSymbols)
                return tiles;
            if (dialect.hasPaths() || dialect.legend.symbols.empty())
                return translate(tiles, dialect);
            // The tiles must have the codes that they have in the target.
            Level alike = respelled(tiles, dialect.legend);
            const Dialect own = alike.dialect();
            for (const Cell cell : alike.bounds())
                alike.setTile(cell,
                              alike.tile(cell) == outsideTile
                                  ? outsideTile
                                  : dialect.findTile(own.spelling(alike.tile(cell))).value_or(dialect.floor));
            alike.setDialect(dialect);
            return alike;
        });
}

Maze resizedByAddress(const Maze& old, Size size)
{
    Maze maze(makeTiling(old.tiling().kind(), size));
    const Tiling& tiling = maze.tiling();
    const Rect kept = old.bounds().intersected(maze.bounds());
    for (const Cell room : kept)
        maze.setSolid(room, old.isSolid(room));
    for (const Cell room : kept) {
        if (!old.isRoom(room))
            continue;
        for (const Side side : sidesOfRoom(maze, room)) {
            const Edge wall = tiling.wallAt(room, side);
            // A passage that the new border cuts through is no entrance, and an entrance leads into no new
            // room.
            const auto before = old.tiling().wallBetween(room, tiling.across(room, side));
            if (before && old.isInner(*before) == maze.isInner(wall)) {
                maze.setOpen(wall, old.isOpen(*before));
                maze.setLocked(wall, old.isLocked(*before));
            }
        }
    }
    const auto inside = [&](Cell cell) {
        const Point place = old.tiling().centreOf(cell) - old.tiling().centreOf({}) + tiling.centreOf({});
        return tiling.contains(cell) ? cell : tiling.nearestRoom(place);
    };
    Markers markers = old.markers();
    if (markers.start)
        markers.start = inside(*markers.start);
    if (markers.goals.size() == 1)
        markers.goals = {inside(markers.goals.front())};
    // A start on the rim stays on the rim.
    if (!tiling.kind().hasColumns && old.markers().start == old.tiling().usualEnds().start)
        markers.start = tiling.usualEnds().start;
    maze.setMarkers(std::move(markers));
    copyProperties(old, maze);
    return maze;
}

void setWalls(Maze& maze, Rect area, bool open)
{
    forEachWallWithin(maze.tiling(), area, [&](Edge wall) {
        maze.setOpen(wall, open && maze.isInner(wall));
        maze.setLocked(wall, false);
    });
}

} // namespace

Design turned(const Design& design, Turn turn)
{
    const Size size = boardOf(design).size();
    const bool isQuarter = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const auto move = [size, turn, isQuarter](Cell cell) {
        const Mirror mirror{turn == Turn::FlipLeftRight || turn == Turn::Anticlockwise,
                            turn == Turn::FlipTopBottom || turn == Turn::Clockwise};
        const Cell flipped = mirror.reflected(cell, size);
        return isQuarter ? Cell{flipped.col, flipped.row} : flipped;
    };
    Design result = blankLike(design, isQuarter ? Size{size.cols, size.rows} : size);
    copyCells(design, boardOf(design).bounds(), result, move);

    Markers markers = movedMarkers(boardOf(design).markers(), move);
    for (GhostBar& bar : markers.ghostBars)
        bar.way = directionBetween(move({}), move(Cell{}.toward(bar.way))).value();
    for (Bridge& bridge : markers.bridges)
        bridge.over = isQuarter ? crosswise(bridge.over) : bridge.over;
    boardOf(result).setMarkers(std::move(markers));
    if (Level* level = levelIn(result); level != nullptr && level->dialect().hasPaths()) {
        for (const Cell cell : level->bounds())
            level->setTile(cell, turnedTile(level->tile(cell), turn));
    }
    return result;
}

Design resized(const Design& design, Size size, Anchor anchor)
{
    refuseIfSmooth(tilingOf(design), "resizing");
    if (!tilingOf(design).isSquare())
        return resizedByAddress(asMaze(design), size);
    const Size old = boardOf(design).size();
    const auto shiftFor = [](int growth, Align align) { return growth * static_cast<int>(align) / 2; };
    const Cell shift{shiftFor(size.rows - old.rows, anchor.vertical),
                     shiftFor(size.cols - old.cols, anchor.horizontal)};
    Design result = blankLike(design, size);
    copyShifted(design, result, shift);

    Board& board = boardOf(result);
    if (Maze* maze = mazeIn(result)) {
        // A passage that the new border cuts through is no entrance.
        forEachOuterSide(board.bounds(), [&](Cell room, Direction side) {
            if (asMaze(design).isRoom(room.toward(side) - shift))
                maze->setOpen({room, side}, false);
        });
    }
    if (pacmanLevelIn(result) != nullptr)
        mendEdge(asLevel(result));

    Markers markers = shiftedMarkers(design, shift);
    if (markers.start)
        markers.start = board.bounds().clamped(*markers.start);
    if (markers.goals.size() == 1)
        markers.goals = {board.bounds().clamped(markers.goals.front())};
    board.setMarkers(std::move(markers));
    if (Maze* maze = mazeIn(result))
        dropBrokenBridges(*maze, maze->bounds());
    return result;
}

Design extract(const Design& design, Rect area)
{
    Design piece = blankLike(design, area.size());
    if (Level* level = levelIn(piece))
        setSource(*level, {});
    const Cell shift = Cell{} - area.topLeft();
    copyShifted(design, piece, shift);
    boardOf(piece).setMarkers(shiftedMarkers(design, shift));
    return piece;
}

void stamp(Design& design, const Design& piece, Cell corner)
{
    Board& board = boardOf(design);
    const Rect area = Rect::at(corner, boardOf(piece).size()).intersected(board.bounds());
    if (area.empty())
        return;
    requireSquare(board.tiling(), "pasting");
    requireSquare(tilingOf(piece), "moving a block");
    const auto copy = [&] { copyShifted(piece, design, corner); };
    match(
        design, [&](Level& level) { editTiles(level, area, copy, area.grown(-1)); },
        [&](Maze& maze) {
            std::vector<std::pair<Wall, bool>> border;
            forEachOuterSide(area, [&](Cell room, Direction side) {
                if (!maze.contains(room.toward(side)) && area != maze.bounds())
                    border.emplace_back(Wall(room, side), maze.isOpen({room, side}));
            });
            copy();
            for (const auto& [wall, open] : border)
                maze.setOpen(wall, open && maze.hasWall(wall));
        });

    const Markers added = shiftedMarkers(piece, corner);
    Markers markers = board.markers();
    if (added.start && board.contains(*added.start))
        markers.start = added.start;
    markers.goals.insert(markers.goals.end(), added.goals.begin(), added.goals.end());
    markers.portals.insert(markers.portals.end(), added.portals.begin(), added.portals.end());
    std::erase_if(markers.bridges, [area](Bridge bridge) { return area.contains(bridge.room); });
    markers.bridges.insert(markers.bridges.end(), added.bridges.begin(), added.bridges.end());
    std::erase_if(markers.ghostBars, [area](GhostBar bar) { return area.contains(bar.node); });
    markers.ghostBars.insert(markers.ghostBars.end(), added.ghostBars.begin(), added.ghostBars.end());
    board.setMarkers(std::move(markers));
}

Design adaptedTo(const Design& target, const Design& piece)
{
    requireSquare(tilingOf(target), "pasting");
    return isMaze(target) ? Design(toMaze(piece)) : adaptedTo(asLevel(target).dialect(), piece);
}

void clearArea(Design& design, Rect area)
{
    match(
        design,
        [area](Maze& maze) {
            for (const Cell room : area)
                maze.setSolid(room, false);
            setWalls(maze, area, true);
            Markers markers = maze.markers();
            std::erase_if(markers.bridges, [area](Bridge bridge) { return area.contains(bridge.room); });
            maze.setMarkers(std::move(markers));
        },
        // Open floor has no meaning where corridors run from node to node.
        [area](Level& level) {
            paintArea(level, area, level.dialect().hasPaths() ? Brush::Wall : Brush::Empty);
        });
}

void fillArea(Design& design, Rect area)
{
    match(
        design, [area](Level& level) { paintArea(level, area, Brush::Wall); },
        [area](Maze& maze) {
            for (const Cell room : area) {
                for (const Side side : sidesOfRoom(maze, room)) {
                    const Edge wall = maze.tiling().wallAt(room, side);
                    maze.setOpen(wall, false);
                    maze.setLocked(wall, false);
                }
            }
        });
}

void removeMarkersIn(Design& design, Rect area)
{
    Markers markers = boardOf(design).markers();
    if (markers.start && area.contains(*markers.start))
        markers.start.reset();
    std::erase_if(markers.goals, [area](Cell goal) { return area.contains(goal); });
    std::erase_if(markers.portals, [area](Portal p) { return area.contains(p.a) && area.contains(p.b); });
    std::erase_if(markers.bridges, [area](Bridge bridge) { return area.contains(bridge.room); });
    std::erase_if(markers.ghostBars, [area](GhostBar bar) { return area.contains(bar.node); });
    boardOf(design).setMarkers(std::move(markers));
}

void cutArea(Design& design, Rect area)
{
    removeMarkersIn(design, area);
    if (Maze* maze = mazeIn(design)) {
        for (const Cell room : area)
            maze->setSolid(room, false);
    }
    fillArea(design, area);
}

} // namespace mazewright
