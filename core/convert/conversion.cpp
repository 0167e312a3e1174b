#include "core/convert/conversion.h"

#include "core/legend/symbols.h"
#include "core/level/links.h"
#include "core/model/board_access.h"
#include "core/model/halls.h"
#include "core/model/words.h"
#include "core/solve/network.h"

#include <utility>

namespace mazewright {
namespace {

constexpr Tile pelletNode = '+';

void placeNodes(Level& level, Progress progress)
{
    for (const Cell cell : level.bounds()) {
        if (cell.col == 0)
            progress.report(cell.row, level.numRows());
        if (level.isFloor(cell) && !isStraight(floorSides(level, cell)))
            level.setTile(cell, pelletNode);
    }
    for (const Cell cell : markedCells(level.markers())) {
        if (level.isFloor(cell))
            level.setTile(cell, pelletNode);
    }
}

// Selects rather than branches: walls are random, and this runs for every room of the largest mazes.
void layOutRow(const Maze& maze, int row, const RoomLayout& layout, Level& level)
{
    const std::array codes{static_cast<Code>(level.dialect().wall.code()),
                           static_cast<Code>(level.dialect().floor.code())};
    const auto roomRow = static_cast<std::size_t>(row);
    const std::span cols(layout.cols);
    const int top = layout.rows[roomRow];
    Code* tiles = BoardAccess::codes(level).row(top);
    Code* below = BoardAccess::codes(level).row(top + 1);
    const Code* rooms = BoardAccess::codes(maze).row(row);
    const auto has = [rooms](std::size_t col, unsigned bit) {
        return (static_cast<unsigned>(rooms[col]) & bit) != 0;
    };

    // The usual pitch has a loop of its own, which the compiler can do many rooms at a time.
    const bool isDense = layout.size.cols == 2 * maze.numCols() + 1 && cols.front() == 1;
    const auto pick = [wall = codes[0], floor = codes[1]](bool isFloor) { return isFloor ? floor : wall; };
    const std::size_t count = cols.size();
    if (isDense) {
        for (std::size_t col = 0; col < count; ++col) {
            tiles[2 * col + 1] = pick(!has(col, detail::RoomBits::solid));
            tiles[2 * col + 2] = pick(has(col, detail::RoomBits::eastOpen));
        }
        for (std::size_t col = 0; col < count; ++col) {
            below[2 * col + 1] = pick(has(col, detail::RoomBits::southOpen));
            below[2 * col + 2] = pick(false);
        }
    } else {
        for (std::size_t col = 0; col < count; ++col) {
            const int left = cols[col];
            const int next = col + 1 < cols.size() ? cols[col + 1] : layout.size.cols;
            const Code east = codes[has(col, detail::RoomBits::eastOpen) ? 1 : 0];
            tiles[left] = codes[has(col, detail::RoomBits::solid) ? 0 : 1];
            tiles[left + 1] = east;
            if (next > left + 2)
                std::fill(tiles + left + 2, tiles + next, east);
            below[left] = codes[has(col, detail::RoomBits::southOpen) ? 1 : 0];
        }
    }
    if (maze.isOpen({{row, 0}, Direction::West}))
        std::fill_n(tiles, cols.front(), codes[1]);
    const int nextTop = roomRow + 1 < layout.rows.size() ? layout.rows[roomRow + 1] : layout.size.rows;
    for (int further = top + 2; further < nextTop; ++further)
        std::copy_n(below, layout.size.cols, BoardAccess::codes(level).row(further));
}

Maze roomsOnLattice(const Network& network, const Level& level, int pitch)
{
    Maze maze((level.numRows() - 3) / pitch + 1, (level.numCols() - 3) / pitch + 1);
    const auto tileOf = [pitch](Cell room) { return Cell{1 + pitch * room.row, 1 + pitch * room.col}; };
    for (const Cell room : maze.bounds())
        maze.setSolid(room, !network.exists(tileOf(room)));
    for (const Cell room : maze.bounds()) {
        for (const Direction side : network.exits(network.vertexAt(tileOf(room))))
            maze.setOpen({room, side}, true);
    }
    // A marker in a doorway moves to the nearest room.
    maze.setMarkers(movedMarkers(level.markers(), [&](Cell tile) {
        return maze.bounds().clamped(
            {(tile.row - 1 + pitch / 2) / pitch, (tile.col - 1 + pitch / 2) / pitch});
    }));
    return maze;
}

bool sitsOnLattice(const Network& network, const Level& level, int pitch, Progress progress)
{
    if ((level.numRows() - 3) % pitch != 0 || (level.numCols() - 3) % pitch != 0)
        return false;
    const auto isLine = [pitch](int number) { return number % pitch == 1; };
    const auto isRoom = [&](Cell tile) { return isLine(tile.row) && isLine(tile.col); };
    for (const Cell tile : level.bounds()) {
        if (!level.isFloor(tile))
            continue;
        progress.checkCancelled();
        if (!network.exists(tile) || network.isOverpass(tile) || (!isLine(tile.row) && !isLine(tile.col)))
            return false;
        // Between rooms, a corridor must run along its line, and reach a room at one end at least.
        if (!isRoom(tile)) {
            const bool across = isLine(tile.row);
            const int past = ((across ? tile.col : tile.row) + pitch - 1) % pitch;
            const Cell step = across ? Cell{0, 1} : Cell{1, 0};
            const Cell before = tile - Cell{step.row * past, step.col * past};
            const Cell after = before + Cell{step.row * pitch, step.col * pitch};
            const auto agrees = [&](Cell other) {
                return !level.contains(other) || isRoom(other) || level.isFloor(other);
            };
            if ((!network.exists(before) && !network.exists(after)) || !agrees(tile - step) ||
                !agrees(tile + step))
                return false;
        }
    }
    const std::vector<Cell> marked = markedCells(level.markers());
    return std::ranges::all_of(
        marked, [&](Cell tile) { return isRoom(tile) || !level.bounds().grown(-1).contains(tile); });
}

Maze roomPerTile(const Network& network, const Level& level)
{
    Maze maze(level.numRows(), level.numCols());
    for (const Cell cell : maze.bounds())
        maze.setSolid(cell, !level.isFloor(cell));
    for (Vertex vertex = 0; vertex < network.vertexCount(); ++vertex) {
        for (const Direction side : network.exits(vertex))
            maze.setOpen({network.cellOf(vertex), side}, true);
    }
    maze.setMarkers(level.markers());
    return maze;
}

} // namespace

RoomLayout RoomLayout::regular(Size rooms, int pitch)
{
    if (pitch < 2 || pitch > Level::maxSide)
        throw Error(
            concat("the pitch must be from 2 to ", Level::maxSide, ", so that walls fit between the rooms"));
    RoomLayout layout;
    layout.size =
        checkedSize({3 + pitch * (rooms.rows - 1), 3 + pitch * (rooms.cols - 1)}, Level::maxSide, "tiles");
    for (int row = 0; row < rooms.rows; ++row)
        layout.rows.push_back(1 + pitch * row);
    for (int col = 0; col < rooms.cols; ++col)
        layout.cols.push_back(1 + pitch * col);
    return layout;
}

Level layOut(const Maze& maze, const RoomLayout& layout, const Dialect& dialect, Progress progress)
{
    requireSquare(maze.tiling(), "a level");
    Level level(layout.size, dialect);
    for (int row = 0; row < maze.numRows(); ++row) {
        progress.report(row, maze.numRows());
        layOutRow(maze, row, layout, level);
    }
    for (const Cell room : Rect::at({}, {1, maze.numCols()})) {
        for (Cell tile = layout.tileOf(room); tile.row > 0 && maze.isOpen({room, Direction::North});
             --tile.row)
            level.setTile(tile.toward(Direction::North), dialect.floor);
    }
    for (const Cell post : hallPostsOf(maze)) {
        for (const Cell tile : Rect::spanning(layout.tileOf(post), layout.tileOf(post + Cell{1, 1})))
            level.setTile(tile, dialect.floor);
    }
    Markers markers = movedMarkers(maze.markers(), [&layout](Cell room) { return layout.tileOf(room); });
    const std::vector<Bridge> bridges = std::exchange(markers.bridges, {});
    level.setMarkers(std::move(markers));
    if (dialect.hasPaths()) {
        placeNodes(level, progress);
        // Where corridors cross without a node, they do not join.
        for (const Bridge& bridge : bridges)
            level.setTile(bridge.room, dialect.floor);
    }
    return level;
}

Size widenedSize(Size rooms, Widths widths)
{
    const auto tiles = [widths](int count) {
        return 2 * widths.border + count * widths.corridor + (count - 1) * widths.wall;
    };
    return checkedSize({tiles(rooms.rows), tiles(rooms.cols)}, Level::maxSide, "tiles");
}

bool hasPosts(const Level& level)
{
    const auto [rows, cols] = level.size();
    return rows % 2 == 1 && cols % 2 == 1 && std::min(rows, cols) > 1 &&
           std::ranges::none_of(Rect::at({}, {rows / 2 + 1, cols / 2 + 1}),
                                [&level](Cell post) { return level.isFloor(post + post); });
}

Level widened(const Level& level, Widths widths, Progress progress)
{
    const auto startsOf = [widths](int lines) {
        std::vector<int> starts{0};
        for (int line = 0; line < lines; ++line)
            starts.push_back(starts.back() + (line % 2 == 1                    ? widths.corridor
                                              : line == 0 || line + 1 == lines ? widths.border
                                                                               : widths.wall));
        return starts;
    };
    const RoomLayout layout{startsOf(level.numRows()), startsOf(level.numCols())};
    Level result({layout.rows.back(), layout.cols.back()}, level.dialect());

    std::array<Tile, Tile::codes> fillers;
    for (unsigned code = 0; code < Tile::codes; ++code)
        fillers[code] = symbolOf(level.dialect(), Tile::fromCode(code)).meaning > Meaning::Void
                            ? level.dialect().floor
                            : Tile::fromCode(code);
    const auto isDoor = tilesMeaning(level.dialect(), Meaning::Door);
    const auto keepsSymbol = [&](Cell cell, Cell offset) {
        if (!isDoor[level.tile(cell).code()])
            return offset == Cell{};
        // One line of doors across a straight corridor, so that passing still takes one key.
        const Directions sides = floorSides(level, cell);
        return !isStraight(sides) || (sides.contains(Direction::North) ? offset.row : offset.col) == 0;
    };
    for (const Cell cell : level.bounds()) {
        if (cell.col == 0)
            progress.report(cell.row, level.numRows());
        const Cell first = layout.tileOf(cell);
        const Cell past = layout.tileOf(cell + Cell{1, 1});
        for (const Cell tile : Rect{first.row, first.col, past.row, past.col})
            result.setTile(tile, keepsSymbol(cell, tile - first) ? level.tile(cell)
                                                                 : fillers[level.tile(cell).code()]);
    }
    result.setMarkers(movedMarkers(level.markers(), [&layout](Cell cell) { return layout.tileOf(cell); }));
    return result;
}

Level translate(const Level& level, const Dialect& dialect, Progress progress)
{
    Level result(level.size(), dialect);
    for (const Cell cell : level.bounds())
        result.setTile(cell, level.isFloor(cell) ? dialect.floor : dialect.wall);
    result.setMarkers(level.markers());
    if (dialect.hasPaths())
        placeNodes(result, progress);
    return result;
}

Maze mazeFrom(const Level& level, Progress progress)
{
    constexpr int widestPitch = 16;
    const Network network(level, progress);
    const auto withoutBars = [](Maze maze) {
        setMarker(maze, &Markers::ghostBars, {});
        return maze;
    };
    if (level.numRows() >= 3 && level.numCols() >= 3) {
        for (int pitch = defaultPitch; pitch <= widestPitch; ++pitch) {
            if (sitsOnLattice(network, level, pitch, progress))
                return withoutBars(roomsOnLattice(network, level, pitch));
        }
    }
    return withoutBars(roomPerTile(network, level));
}

Maze toMaze(DesignView design)
{
    requireSquare(tilingOf(design), "a level");
    return isMaze(design) ? asMaze(design) : mazeFrom(asLevel(design));
}

Maze mazeOfRooms(DesignView design)
{
    if (isMaze(design))
        return asMaze(design);
    if (!hasPosts(asLevel(design)))
        throw Error("this is a level of tiles, and no maze of rooms with walls between them");
    return mazeFrom(asLevel(design));
}

} // namespace mazewright
