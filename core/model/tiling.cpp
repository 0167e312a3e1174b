#include "core/model/tiling.h"

#include "core/model/words.h"

#include <numeric>

namespace mazewright {

std::shared_ptr<const Tiling> makeTiling(const TilingKind& kind, Size size)
{
    if (kind.hasColumns)
        return kind.make(checkedSize(size, kind.maxSide, "rooms"));
    if (size.rows < kind.minSide || size.rows > kind.maxSide) {
        throw Error(concat(counted(size.rows, kind.rowName), " is outside the limits: a ", kind.adjective,
                           " maze has from ", kind.minSide, " to ", kind.maxSide));
    }
    return kind.make(size);
}

std::string sizeInWords(const Tiling& tiling)
{
    return tiling.kind().hasColumns ? concat(tiling.size(), " rooms")
                                    : counted(tiling.size().rows, tiling.kind().rowName);
}

std::string whyNotSquare(const Tiling& tiling, std::string_view what)
{
    return concat(what, " needs square rooms, and this maze is ", tiling.adjective(),
                  tiling.isSmooth() ? ": its rooms are bent to its outline" : "");
}

void requireSquare(const Tiling& tiling, std::string_view what)
{
    if (!tiling.isSquare())
        throw Error(whyNotSquare(tiling, what));
}

void refuseIfSmooth(const Tiling& tiling, std::string_view what)
{
    if (tiling.isSmooth())
        throw Error(concat(what, " would take a smooth maze off its outline; make the shape again instead"));
}

std::int64_t Tiling::roomCount() const
{
    if (isSmooth())
        return std::ranges::count_if(inShape_, [](Code code) { return code != Code{}; });
    return rowLengths_.empty() ? size_.area()
                               : std::reduce(rowLengths_.begin(), rowLengths_.end(), std::int64_t{0});
}

int Tiling::leastMoves(Cell from, Rect to) const
{
    const int rows = std::abs(to.clamped(from).row - from.row);
    if (to.size().area() > 1)
        return rows;
    const double distance = distanceBetween(centreOf(from), centreOf(to.topLeft()));
    return std::max(rows, static_cast<int>(distance / longestStep_ + hair));
}

std::optional<Side> Tiling::sideBetween(Cell from, Cell to) const
{
    if (!contains(from))
        return std::nullopt;
    for (const Side side : sidesOf(from)) {
        if (across(from, side) == to)
            return side;
    }
    return std::nullopt;
}

std::optional<Edge> Tiling::wallBetween(Cell from, Cell to) const
{
    const std::optional<Side> side = sideBetween(from, to);
    return side ? std::optional(wallAt(from, *side)) : std::nullopt;
}

Curve Tiling::curveOf(Edge wall) const
{
    const Cell room = contains(wall.first()) ? wall.first() : wall.second();
    return curveAt(room, sideBetween(room, room == wall.first() ? wall.second() : wall.first()).value());
}

Rect Tiling::blockIn(Box box, Point pitch)
{
    const auto cellAt = [pitch](Point point) {
        return Cell{static_cast<int>(point.y / pitch.y), static_cast<int>(point.x / pitch.x)};
    };
    return Rect::spanning(cellAt(box.low), cellAt(box.high)).grown(1);
}

std::vector<Cell> Tiling::roomsIn(Box box) const
{
    std::vector<Cell> rooms;
    for (const Rect block : blocksIn({extent().clamped(box.low), extent().clamped(box.high)}))
        std::ranges::copy_if(block, std::back_inserter(rooms), [this](Cell cell) { return contains(cell); });
    return rooms;
}

Rect Tiling::blockRound(Box box) const
{
    Rect all;
    for (const Rect block : blocksIn({extent().clamped(box.low), extent().clamped(box.high)}))
        all = all.united(block);
    return all;
}

Cell Tiling::nearestRoom(Point point) const
{
    point = extent().clamped(point);
    if (const Cell room = roomAt(point); contains(room))
        return room;
    const auto distanceTo = [&](Cell room) { return distanceBetween(point, centreOf(room)); };
    for (int reach = 2;; reach *= 2) {
        if (const std::vector<Cell> near = roomsIn(Box::round(point, reach)); !near.empty())
            return std::ranges::min(near, {}, distanceTo);
    }
}

Box Tiling::boxOf(Rect cells) const
{
    // Past a few strokes' worth, adding them up takes longer than it could save.
    constexpr std::int64_t fewCells = 4096;
    if (cells.size().area() > fewCells)
        return extent();
    std::optional<Box> box;
    // An outer wall may belong to a cell of the frame, which has no place of its own.
    const bool areRooms = std::ranges::all_of(cells, [this](Cell cell) { return contains(cell); });
    for (const Cell room : cells.grown(areRooms ? 0 : 1)) {
        for (const Side side : contains(room) ? sidesOf(room) : Sides()) {
            // An arc bulges past its ends, most of all round the middle room of a round grid.
            constexpr double bulge = 0.15;
            const Box corner = Box::round(curveAt(room, side).from, bulge);
            box = corner.united(box.value_or(corner));
        }
    }
    return box.value_or(Box{});
}

Side Tiling::sideTowards(Cell room, Point target) const
{
    Side best;
    const auto distanceFrom = [&](Side side) {
        return distanceBetween(centreOf(across(room, side)), target);
    };
    for (const Side side : sidesOf(room)) {
        if (distanceFrom(side) < distanceFrom(best) - hair)
            best = side;
    }
    return best;
}

std::vector<Cell> Tiling::roomsAlong(Point from, Point to) const
{
    constexpr double samplesPerUnit = 16;
    const int samples = 1 + static_cast<int>(distanceBetween(from, to) * samplesPerUnit);
    std::vector<Cell> rooms{roomAt(from)};
    for (int sample = 1; sample <= samples; ++sample) {
        const Cell room = roomAt(sample == samples ? to : Curve{from, to}.pointAt(1.0 * sample / samples));
        // A stroke through a corner goes round it.
        for (unsigned turn = 0;
             turn < Side::most && rooms.back() != room && contains(rooms.back()) && contains(room); ++turn) {
            const Cell last = rooms.back();
            rooms.push_back(across(last, sideTowards(last, centreOf(room))));
        }
        if (rooms.back() != room)
            rooms.push_back(room);
    }
    return rooms;
}

Cell Tiling::reflectedRoom(Cell room, MirrorAxis axis) const
{
    const Point centre = centreOf(room);
    const Point far = extent().high - centre;
    return roomAt(axis == MirrorAxis::LeftRight ? Point{far.x, centre.y} : Point{centre.x, far.y});
}

Edge Tiling::reflectedWall(Edge wall, MirrorAxis axis) const
{
    const Cell first = reflectedRoom(wall.first(), axis);
    const Cell second = reflectedRoom(wall.second(), axis);
    return (contains(first) ? wallBetween(first, second) : wallBetween(second, first)).value();
}

} // namespace mazewright
