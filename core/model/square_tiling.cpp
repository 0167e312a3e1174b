#include "core/model/square_tiling.h"

#include "core/model/tiling.h"

namespace mazewright {

std::vector<Cell> cellsAlong(Cell from, Cell to)
{
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t cols = std::abs(to.col - from.col);
    std::vector<Cell> cells{from};
    for (std::int64_t down = 0, across = 0; down < rows || across < cols;) {
        if ((2 * across + 1) * rows < (2 * down + 1) * cols) {
            cells.push_back(cells.back().toward(to.col > from.col ? Direction::East : Direction::West));
            ++across;
        } else {
            cells.push_back(cells.back().toward(to.row > from.row ? Direction::South : Direction::North));
            ++down;
        }
    }
    return cells;
}

namespace square_tiling {
namespace {

class SquareTiling final : public Tiling {
public:
    explicit SquareTiling(Size size) : Tiling(entry, size, 1) {}

    [[nodiscard]] Sides sidesOf(Cell) const override { return Sides::first(4); }
    [[nodiscard]] std::string_view nameOf(Cell, Side side) const override
    {
        static constexpr std::array names{"north", "east", "south", "west"};
        return names[side.number];
    }
    [[nodiscard]] Cell across(Cell room, Side side) const override
    {
        return room.toward(allDirections[side.number]);
    }
    [[nodiscard]] Edge wallAt(Cell room, Side side) const override
    {
        return Wall(room, allDirections[side.number]);
    }
    [[nodiscard]] int leastMoves(Cell from, Rect to) const override
    {
        const Cell gap = to.clamped(from) - from;
        return std::abs(gap.row) + std::abs(gap.col);
    }

    [[nodiscard]] Box extent() const override { return boxOf(bounds()); }
    [[nodiscard]] Point centreOf(Cell room) const override { return {room.col + 0.5, room.row + 0.5}; }
    [[nodiscard]] Curve curveAt(Cell room, Side side) const override
    {
        static constexpr std::array<Point, 5> corners{
            {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}}};
        return {centreOf(room) + corners[side.number], centreOf(room) + corners[side.number + 1U]};
    }
    [[nodiscard]] Spot spotAt(Point point) const override
    {
        const Cell room{static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))};
        const Point off = point - centreOf(room);
        const Direction side = std::abs(off.x) > std::abs(off.y)
                                   ? (off.x > 0 ? Direction::East : Direction::West)
                                   : (off.y > 0 ? Direction::South : Direction::North);
        return {room, Wall(room, side), 0.5 - std::max(std::abs(off.x), std::abs(off.y))};
    }
    [[nodiscard]] Box boxOf(Rect cells) const override
    {
        return {{1.0 * cells.left, 1.0 * cells.top}, {1.0 * cells.right, 1.0 * cells.bottom}};
    }
    [[nodiscard]] std::vector<Point> linesThrough(Point) const override { return {{1, 0}, {0, 1}}; }
    [[nodiscard]] std::vector<Cell> roomsAlong(Point from, Point to) const override
    {
        return cellsAlong(roomAt(from), roomAt(to));
    }

    [[nodiscard]] bool hasMirror(MirrorAxis) const override { return true; }
    [[nodiscard]] Cell reflectedRoom(Cell room, MirrorAxis axis) const override
    {
        return axis == MirrorAxis::LeftRight ? Cell{room.row, size().cols - 1 - room.col}
                                             : Cell{size().rows - 1 - room.row, room.col};
    }

private:
    [[nodiscard]] std::vector<Rect> blocksIn(Box box) const override { return {blockIn(box, {1, 1})}; }
};

} // namespace

const TilingKind entry{.id = "square",
                       .title = "Square",
                       .adjective = "square",
                       .maxSide = Maze::maxSide,
                       .make = makeShared<SquareTiling>};

} // namespace square_tiling
} // namespace mazewright
