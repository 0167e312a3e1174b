#include "core/tiling/tilings.h"

#include <numbers>

namespace mazewright::round_tiling {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// A ring splits each room of the one inside it into as many as keeps them nearest to square.
std::vector<int> ringLengths(int rings)
{
    std::vector<int> lengths{1};
    for (int ring = 1; ring < rings; ++ring)
        lengths.push_back(lengths.back() * static_cast<int>(std::lround(fullTurn * ring / lengths.back())));
    return lengths;
}

/// From 0 to a full turn, clockwise from straight up.
double bearingOf(Point arm)
{
    const double angle = std::atan2(arm.x, -arm.y);
    return angle < 0 ? angle + fullTurn : angle;
}

/// Rings 1 wide round one room. A cell is (ring, place clockwise from the top). A room's sides are those
/// outwards, and then the three of `Inner`; the middle room has only the former.
class RoundTiling final : public Tiling {
public:
    explicit RoundTiling(Size size) : RoundTiling(ringLengths(size.rows)) {}

    [[nodiscard]] Sides sidesOf(Cell room) const override
    {
        return Sides::first(outwardSides(room) + (room.row > 0 ? 3 : 0));
    }
    [[nodiscard]] std::string_view nameOf(Cell room, Side side) const override
    {
        static constexpr std::array inner{"cw", "in", "ccw"};
        static constexpr std::array outward{"out1", "out2", "out3", "out4", "out5", "out6"};
        const unsigned count = outwardSides(room);
        return side.number >= count ? inner[side.number - count] : count == 1 ? "out" : outward[side.number];
    }
    [[nodiscard]] Cell across(Cell room, Side side) const override
    {
        const int length = lengthOf(room.row);
        switch (innerSide(room, side)) {
        case Inner::Clockwise:
            return {room.row, room.col + 1 < length ? room.col + 1 : 0};
        case Inner::Inward:
            return {room.row - 1, room.col / splitOf(room.row - 1)};
        case Inner::Anticlockwise:
            return {room.row, (room.col > 0 ? room.col : length) - 1};
        default:
            return {room.row + 1, room.col * splitOf(room.row) + side.number};
        }
    }
    /// A room has its inward and its clockwise wall, and on the rim the outer one.
    [[nodiscard]] Edge wallAt(Cell room, Side side) const override
    {
        const Cell other = across(room, side);
        switch (innerSide(room, side)) {
        case Inner::Inward:
            return {room, other, 0};
        case Inner::Clockwise:
            return {room, other, 1};
        case Inner::Anticlockwise:
            return {other, room, 1};
        default:
            return other.row < rings() ? Edge(other, room, 0) : Edge(room, other, 2);
        }
    }
    [[nodiscard]] Markers usualEnds() const override
    {
        return {.start = Cell{rings() - 1, 0}, .goals = {Cell{}}};
    }

    [[nodiscard]] Box extent() const override { return Box::round(hub(), rings()); }
    [[nodiscard]] Box placeOfPicture(double aspect) const override
    {
        const Point half = Point{aspect, 1} * (rings() / std::hypot(aspect, 1));
        return {hub() - half, hub() + half};
    }
    [[nodiscard]] Point centreOf(Cell room) const override
    {
        return room.row == 0 ? hub() : pointAt(room.row + 0.5, (room.col + 0.5) / lengthOf(room.row));
    }
    [[nodiscard]] Curve curveAt(Cell room, Side side) const override
    {
        const double width = 1.0 / lengthOf(room.row);
        const double first = room.col * width;
        const double last = first + width;
        switch (innerSide(room, side)) {
        case Inner::Clockwise:
            return {pointAt(room.row + 1, last), pointAt(room.row, last)};
        case Inner::Inward:
            return {pointAt(room.row, last), pointAt(room.row, first), hub()};
        case Inner::Anticlockwise:
            return {pointAt(room.row, first), pointAt(room.row + 1, first)};
        default:
            const double part = width / splitOf(room.row);
            return {pointAt(room.row + 1, first + part * side.number),
                    pointAt(room.row + 1, first + part * (side.number + 1)), hub()};
        }
    }
    [[nodiscard]] Spot spotAt(Point point) const override
    {
        const double radius = distanceBetween(point, hub());
        const int ring = static_cast<int>(std::min<double>(radius, rings()));
        const double place = bearingOf(point - hub()) / fullTurn * lengthOf(ring);
        const Cell room{ring, std::min(static_cast<int>(place), lengthOf(ring) - 1)};
        if (ring == rings())
            return {room, Edge({ring - 1, room.col}, room, 2), radius - ring};

        const double along = place - room.col;
        const unsigned outward = outwardSides(room);
        const double toRing = std::min(radius - ring, ring + 1 - radius);
        const double toSpoke = std::min(along, 1 - along) * fullTurn * radius / lengthOf(ring);
        const Side outwards(std::min(static_cast<unsigned>(along * outward), outward - 1));
        if (ring == 0)
            return {room, wallAt(room, outwards), 1 - radius};

        const Side arc = radius - ring < 0.5 ? Side(outward + 1) : outwards;
        const Side spoke(outward + (along > 0.5 ? 0 : 2));
        Spot spot{room, wallAt(room, toSpoke < toRing ? spoke : arc), std::min(toSpoke, toRing)};
        // As far as a wall of one pixel reaches, where rooms are four.
        constexpr double nearCorner = 0.25;
        if (const double farther = std::max(toSpoke, toRing); farther < nearCorner)
            spot.crossings[0] = {wallAt(room, toSpoke < toRing ? arc : spoke), farther};
        return spot;
    }
    [[nodiscard]] std::vector<Point> linesThrough(Point point) const override
    {
        return {heading(bearingOf(point - hub()))};
    }

    [[nodiscard]] bool hasMirror(MirrorAxis) const override { return true; }

private:
    enum class Inner : std::int8_t { Clockwise, Inward, Anticlockwise };

    // A step is longest along a ring whose rooms are about to split, where they are up to 1.6 wide.
    explicit RoundTiling(const std::vector<int>& lengths)
        : Tiling(entry, {static_cast<int>(lengths.size()), lengths.back()}, 1.6, lengths)
    {
        for (int ring = 0; ring < rings(); ++ring)
            splits_.push_back(lengthOf(ring + 1) / lengthOf(ring));
    }

    [[nodiscard]] int rings() const { return size().rows; }
    [[nodiscard]] Point hub() const { return {1.0 * rings(), 1.0 * rings()}; }
    /// The outside is a ring like the last.
    [[nodiscard]] int lengthOf(int ring) const { return lengthOfRow(std::min(ring, rings() - 1)); }
    [[nodiscard]] int splitOf(int ring) const { return splits_[static_cast<std::size_t>(ring)]; }
    [[nodiscard]] unsigned outwardSides(Cell room) const { return static_cast<unsigned>(splitOf(room.row)); }
    /// Negative for an outward side.
    [[nodiscard]] Inner innerSide(Cell room, Side side) const
    {
        return static_cast<Inner>(side.number - splitOf(room.row));
    }
    [[nodiscard]] Point pointAt(double radius, double turns) const
    {
        return hub() + heading(turns * fullTurn) * radius;
    }

    [[nodiscard]] std::vector<Rect> blocksIn(Box box) const override
    {
        const double nearest = distanceBetween(hub(), box.clamped(hub()));
        const Point middle = box.middle() - hub();
        double farthest = 0;
        double first = 0;
        double last = 0;
        for (const Point corner :
             {box.low, box.high, Point{box.low.x, box.high.y}, Point{box.high.x, box.low.y}}) {
            const double angle = Curve{box.middle(), corner, hub()}.sweep();
            farthest = std::max(farthest, distanceBetween(hub(), corner));
            first = std::min(first, angle);
            last = std::max(last, angle);
        }
        std::vector<Rect> blocks;
        for (int ring = static_cast<int>(nearest); ring <= farthest && ring < rings(); ++ring) {
            const int length = lengthOf(ring);
            const auto placeAt = [&](double angle) {
                return static_cast<int>(std::floor((bearingOf(middle) + angle) / fullTurn * length));
            };
            const int count = nearest < hair ? length : std::min(length, placeAt(last) - placeAt(first) + 1);
            const int start = (placeAt(first) + length) % length;
            blocks.push_back({ring, start, ring + 1, std::min(start + count, length)});
            if (start + count > length)
                blocks.push_back({ring, 0, ring + 1, start + count - length});
        }
        return blocks;
    }

    std::vector<int> splits_; ///< For each ring, how many rooms lie outside one of its own.
};

} // namespace

// The limit is some three million rooms, which still save, open and solve in a few seconds.
const TilingKind entry{.id = "round",
                       .title = "Round",
                       .adjective = "round",
                       .rowName = "ring",
                       .colName = "place",
                       .minSide = 2,
                       .maxSide = 1024,
                       .hasColumns = false,
                       .make = makeShared<RoundTiling>};

} // namespace mazewright::round_tiling
