#include "core/tiling/tilings.h"

#include <numbers>

namespace mazewright::triangle_tiling {
namespace {

constexpr double height = 1.5;
constexpr double halfBase = std::numbers::sqrt3 / 2;

constexpr bool pointsUp(Cell room)
{
    return (room.row + room.col) % 2 == 0;
}

/// A triangle has three of a square's four neighbours, and keeps its walls where a square would.
constexpr Direction directionOf(Cell room, Side side)
{
    constexpr std::array up{Direction::East, Direction::South, Direction::West};
    constexpr std::array down{Direction::North, Direction::East, Direction::West};
    return (pointsUp(room) ? up : down)[side.number];
}

/// Equilateral triangles, which point up where row + column is even.
class TriangleTiling final : public Tiling {
public:
    explicit TriangleTiling(Size size) : Tiling(entry, size, 1) {}

    [[nodiscard]] Sides sidesOf(Cell) const override { return Sides::first(3); }
    [[nodiscard]] std::string_view nameOf(Cell room, Side side) const override
    {
        static constexpr std::array names{"n", "e", "s", "w"};
        return names[static_cast<std::size_t>(directionOf(room, side))];
    }
    [[nodiscard]] Cell across(Cell room, Side side) const override
    {
        return room.toward(directionOf(room, side));
    }
    [[nodiscard]] Edge wallAt(Cell room, Side side) const override
    {
        return Wall(room, directionOf(room, side));
    }

    [[nodiscard]] Box extent() const override
    {
        return {{}, {halfBase * (size().cols + 1), height * size().rows}};
    }
    [[nodiscard]] Point centreOf(Cell room) const override
    {
        return {halfBase * (room.col + 1), height * room.row + (pointsUp(room) ? 1 : 0.5)};
    }
    [[nodiscard]] Curve curveAt(Cell room, Side side) const override
    {
        static constexpr std::array<Point, 3> up{{{0, -1}, {halfBase, 0.5}, {-halfBase, 0.5}}};
        static constexpr std::array<Point, 3> down{{{-halfBase, -0.5}, {halfBase, -0.5}, {0, 1}}};
        const auto& corners = pointsUp(room) ? up : down;
        return {centreOf(room) + corners[side.number], centreOf(room) + corners[(side.number + 1U) % 3]};
    }
    [[nodiscard]] Spot spotAt(Point point) const override
    {
        // Between the centres of two rooms of a row, one slanted wall parts them.
        const Cell right{static_cast<int>(std::floor(point.y / height)),
                         static_cast<int>(std::floor(point.x / halfBase))};
        const Point off = point - centreOf(right);
        const auto depthAt = [&](double x) {
            return 0.5 + halfBase * x + (pointsUp(right) ? off.y : -off.y) / 2;
        };
        const Cell left = right.toward(Direction::West);
        const Cell room = depthAt(off.x) < 0 ? left : right;
        const Spot::Crossing slanted{Wall(right, Direction::West), std::abs(depthAt(off.x))};

        // Its nearer end is the tip of one of the two rooms, whose other slanted wall is its mirror image.
        const double belowTop = point.y - height * right.row;
        const bool isHigh = belowTop < height / 2;
        const Spot::Crossing mirrored =
            isHigh == pointsUp(right)
                ? Spot::Crossing{Wall(right, Direction::East), std::abs(depthAt(-off.x))}
                : Spot::Crossing{Wall(left, Direction::West), std::abs(depthAt(-2 * halfBase - off.x))};
        // The level wall there is the base of a room that points up.
        const Cell above = isHigh ? right.toward(Direction::North) : right;
        const Spot::Crossing level{
            Wall(pointsUp(above) ? above : above.toward(Direction::West), Direction::South),
            std::min(belowTop, height - belowTop)};
        if (isHigh != pointsUp(room) && level.distance < slanted.distance)
            return {room, level.wall, level.distance, {slanted, mirrored}};
        return {room, slanted.wall, slanted.distance, {level, mirrored}};
    }
    [[nodiscard]] std::optional<Repeat> repeat() const override { return Repeat{2 * halfBase, 2}; }
    [[nodiscard]] std::vector<Point> linesThrough(Point) const override
    {
        return {{1, 0}, {0.5, halfBase}, {0.5, -halfBase}};
    }

    [[nodiscard]] bool hasMirror(MirrorAxis axis) const override
    {
        return axis == MirrorAxis::LeftRight ? size().cols % 2 == 1 : size().rows % 2 == 0;
    }

private:
    [[nodiscard]] std::vector<Rect> blocksIn(Box box) const override
    {
        return {blockIn(box, {halfBase, height})};
    }
};

/// A figure's top left room must point up, which for an even side takes a spare column on either hand.
constexpr int spareCols(int side)
{
    return 1 - side % 2;
}

constexpr std::array outlines{
    Outline{"hexagon", "Hexagon", [](int side) { return Size{2 * side, 4 * side - 1 + 2 * spareCols(side)}; },
            [](Cell room, int side) {
                const int fromEdge = std::min(room.row, 2 * side - 1 - room.row);
                return std::abs(room.col - (2 * side - 1 + spareCols(side))) <= side + fromEdge;
            }},
    Outline{
        "triangle", "Triangle", [](int side) { return Size{side, 2 * side - 1 + 2 * spareCols(side)}; },
        [](Cell room, int side) { return std::abs(room.col - (side - 1 + spareCols(side))) <= room.row; }}};

} // namespace

// The limit is some four million rooms, which still save, open and solve in a few seconds.
const TilingKind entry{.id = "triangle",
                       .title = "Triangular",
                       .adjective = "triangular",
                       .maxSide = 2048,
                       .colsPerRow = height / halfBase,
                       .outlines = outlines,
                       .make = makeShared<TriangleTiling>};

} // namespace mazewright::triangle_tiling
