#include "core/tiling/tilings.h"

#include <numbers>

namespace mazewright::hex_tiling {
namespace {

constexpr double radius = std::numbers::inv_sqrt3;
constexpr double pitch = 1.5 * radius;

constexpr bool isLow(int col)
{
    return col % 2 != 0;
}

/// Flat-topped hexagons, 1 high. Odd columns sit half a room lower.
class HexTiling final : public Tiling {
public:
    explicit HexTiling(Size size) : Tiling(entry, size, 1) {}

    [[nodiscard]] Sides sidesOf(Cell) const override { return Sides::first(6); }
    [[nodiscard]] std::string_view nameOf(Cell, Side side) const override
    {
        static constexpr std::array names{"n", "ne", "se", "s", "sw", "nw"};
        return names[side.number];
    }
    [[nodiscard]] Cell across(Cell room, Side side) const override
    {
        static constexpr std::array<Cell, 6> fromHigh{{{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {0, -1}, {-1, -1}}};
        const Cell step = fromHigh[side.number];
        return room + step + Cell{static_cast<int>(isLow(room.col) && step.col != 0), 0};
    }
    /// A room has its three lower walls.
    [[nodiscard]] Edge wallAt(Cell room, Side side) const override
    {
        const unsigned slot = side.number % 3U;
        const bool isLower = side.number >= 2 && side.number <= 4;
        return isLower ? Edge(room, across(room, side), slot) : Edge(across(room, side), room, slot);
    }

    [[nodiscard]] Box extent() const override
    {
        return {{}, {pitch * (size().cols - 1) + 2 * radius, size().rows + (size().cols > 1 ? 0.5 : 0)}};
    }
    [[nodiscard]] Point centreOf(Cell room) const override
    {
        return {radius + pitch * room.col, room.row + (isLow(room.col) ? 1 : 0.5)};
    }
    [[nodiscard]] Curve curveAt(Cell room, Side side) const override
    {
        static constexpr std::array<Point, 6> corners{{{-radius / 2, -0.5},
                                                       {radius / 2, -0.5},
                                                       {radius, 0},
                                                       {radius / 2, 0.5},
                                                       {-radius / 2, 0.5},
                                                       {-radius, 0}}};
        return {centreOf(room) + corners[side.number], centreOf(room) + corners[(side.number + 1U) % 6]};
    }
    [[nodiscard]] Spot spotAt(Point point) const override
    {
        // A box from a room's left corner holds that room, and slivers of the two to its left.
        const auto col = static_cast<int>(std::floor(point.x / pitch));
        const Cell boxed{static_cast<int>(std::floor(point.y - (isLow(col) ? 0.5 : 0))), col};
        const Point off = point - centreOf(boxed);
        const double upright = std::abs(off.y);
        const double slanted = pitch * std::abs(off.x) + upright / 2;
        const unsigned onRight = off.y < 0 ? 1 : 2;
        const Side side(upright > slanted ? 3 * (onRight - 1) : off.x > 0 ? onRight : 6 - onRight);
        const double depth = 0.5 - std::max(upright, slanted);
        return {depth < 0 ? across(boxed, side) : boxed, wallAt(boxed, side), std::abs(depth)};
    }
    [[nodiscard]] std::optional<Repeat> repeat() const override { return Repeat{2 * pitch, 2}; }
    [[nodiscard]] std::vector<Point> linesThrough(Point) const override
    {
        return {{0, 1}, {pitch, 0.5}, {pitch, -0.5}};
    }

    [[nodiscard]] bool hasMirror(MirrorAxis axis) const override
    {
        return axis == MirrorAxis::LeftRight ? size().cols % 2 == 1 : size().cols == 1;
    }

private:
    [[nodiscard]] std::vector<Rect> blocksIn(Box box) const override { return {blockIn(box, {pitch, 1})}; }
};

/// Twice the height of a room's centre, from that of room (0, 0).
constexpr int halfSteps(Cell room)
{
    return 2 * room.row + static_cast<int>(isLow(room.col));
}

constexpr std::array outlines{
    Outline{"hexagon", "Hexagon", [](int side) { return Size{2 * side - 1, 2 * side - 1}; },
            [](Cell room, int side) {
                const Cell middle{side - 1, side - 1};
                return std::abs(halfSteps(room) - halfSteps(middle)) + std::abs(room.col - middle.col) <
                       2 * side;
            }},
    Outline{"triangle", "Triangle", [](int side) { return Size{side, side}; },
            [](Cell room, int side) { return std::abs(halfSteps(room) - (side - 1)) + room.col < side; }}};

} // namespace

// The limit is some four million rooms, which still save, open and solve in a few seconds.
const TilingKind entry{.id = "hex",
                       .title = "Hexagonal",
                       .adjective = "hexagonal",
                       .maxSide = 2048,
                       .colsPerRow = 1 / pitch,
                       .outlines = outlines,
                       .make = makeShared<HexTiling>};

} // namespace mazewright::hex_tiling
