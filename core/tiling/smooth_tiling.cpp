#include "core/tiling/smooth_tiling.h"

#include "core/model/words.h"
#include "core/tiling/bent_grid.h"
#include "core/tiling/tilings.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mazewright {
namespace smooth_tiling {
namespace {

/// A spot outside the shape knows the walls within this distance, which is as far as a click reaches.
constexpr double margin = 0.5;
/// Length over chord, of a line that looks straight: an arc of some 50 degrees.
constexpr double mostCurved = 1.03;

template <class Visit>
void forEachPiece(const Curve& curve, Visit visit)
{
    Point from = curve.from;
    for (std::size_t piece = 0; piece <= curve.bends.size(); ++piece)
        visit(std::exchange(from, curve.endOfPiece(piece)), curve.endOfPiece(piece));
}

class SmoothTiling final : public Tiling {
public:
    SmoothTiling(std::shared_ptr<const Tiling> base, const Grid<Code>& inShape, std::vector<Ring> rings)
        : Tiling(*base, inShape),
          base_(std::move(base)),
          rings_(std::move(rings)),
          bent_(*base_, inShape, rings_),
          places_(size()),
          buckets_(base_->extent())
    {
        for (const Cell room : bounds()) {
            if (!contains(room))
                continue;
            const bool isUnmoved = bent_.isUnmoved(room);
            places_[room] = {isUnmoved ? base_->centreOf(room) : findCentre(room), findBox(room), isUnmoved};
            buckets_.add(places_[room].box.grown(isOnBorder(room) ? margin : 0), room);
        }
    }

    [[nodiscard]] Sides sidesOf(Cell room) const override { return base_->sidesOf(room); }
    [[nodiscard]] std::string_view nameOf(Cell room, Side side) const override
    {
        return base_->nameOf(room, side);
    }
    [[nodiscard]] Cell across(Cell room, Side side) const override { return base_->across(room, side); }
    [[nodiscard]] Edge wallAt(Cell room, Side side) const override { return base_->wallAt(room, side); }
    [[nodiscard]] int leastMoves(Cell from, Rect to) const override { return base_->leastMoves(from, to); }
    [[nodiscard]] Markers usualEnds() const override
    {
        // Along the diagonal, so that the way through a word runs from left to right.
        const Point way = extent().high * (1 / distanceBetween({}, extent().high));
        return {.start = endTowards(way * -1), .goals = {endTowards(way)}};
    }

    [[nodiscard]] Box extent() const override { return base_->extent(); }
    [[nodiscard]] Point centreOf(Cell room) const override
    {
        return contains(room) ? places_[room].centre : base_->centreOf(room);
    }
    [[nodiscard]] Curve curveAt(Cell room, Side side) const override
    {
        return contains(room) ? bent_.curveAt(room, side) : base_->curveAt(room, side);
    }
    [[nodiscard]] bool suitsEntrance(Cell room, Side side) const override
    {
        // A square's outer wall on a diagonal is 0.71 long, and a plain hexagon's 0.58.
        const double narrowest = sidesOf(room).size() == 4 ? 0.68 : 0.56;
        // A wider or more curved gap would take a feature of the shape with it.
        constexpr double widest = 1.3;
        const Curve wall = curveAt(room, side);
        const double gap = distanceBetween(wall.from, wall.to);
        return gap >= narrowest && gap <= widest && wall.length() <= mostCurved * gap;
    }
    [[nodiscard]] std::span<const Ring> outlineRings() const override { return rings_; }

    [[nodiscard]] Spot spotAt(Point point) const override
    {
        const Spot plain = base_->spotAt(point);
        if (contains(plain.room) && places_[plain.room].isUnmoved)
            return plain;
        const std::span<const Cell> nearby = buckets_.at(point);
        const auto holder = std::ranges::find_if(nearby, [&](Cell room) { return encloses(room, point); });
        return holder != nearby.end() ? spotIn(*holder, point) : spotOutside(point, plain.room);
    }
    [[nodiscard]] Box boxOf(Rect cells) const override
    {
        std::optional<Box> box;
        // An outer wall may belong to a cell outside the shape.
        for (const Cell room : cells.grown(1).intersected(bounds())) {
            if (contains(room))
                box = places_[room].box.united(box.value_or(places_[room].box));
        }
        return box ? box->grown(margin) : Box{};
    }
    [[nodiscard]] std::vector<Point> linesThrough(Point point) const override
    {
        return base_->linesThrough(point);
    }
    [[nodiscard]] bool hasMirror(MirrorAxis) const override { return false; }

private:
    struct Place {
        Point centre;
        Box box;
        bool isUnmoved = false;
    };

    [[nodiscard]] std::vector<Rect> blocksIn(Box box) const override
    {
        Rect block;
        for (const Cell square : buckets_.squaresUnder(box)) {
            for (const Cell room : buckets_.in(square))
                block = block.united(Rect::at(room));
        }
        return {block};
    }

    [[nodiscard]] Sides outerSidesOf(Cell room) const
    {
        return sidesOf(room).where([&](Side side) { return !contains(across(room, side)); });
    }
    [[nodiscard]] bool isOnBorder(Cell room) const { return !outerSidesOf(room).empty(); }

    /// By whether a ray to the right crosses its walls an odd number of times.
    [[nodiscard]] bool encloses(Cell room, Point point) const
    {
        bool isInside = false;
        for (const Side side : sidesOf(room)) {
            forEachPiece(bent_.curveAt(room, side), [&](Point from, Point to) {
                // From the upper end, so that both rooms of a wall round alike.
                if (to.y < from.y)
                    std::swap(from, to);
                if (from.y <= point.y && point.y < to.y && cross(to - from, point - from) > 0)
                    isInside = !isInside;
            });
        }
        return isInside;
    }

    [[nodiscard]] Spot spotIn(Cell room, Point point) const
    {
        std::array<std::pair<double, unsigned>, Side::most> walls;
        walls.fill({std::numeric_limits<double>::max(), 0});
        for (const Side side : sidesOf(room))
            walls[side.number] = {bent_.curveAt(room, side).distanceTo(point), side.number};
        std::ranges::partial_sort(walls, walls.begin() + 2);
        return {room,
                wallAt(room, Side(walls[0].second)),
                walls[0].first,
                {Spot::Crossing{wallAt(room, Side(walls[1].second)), walls[1].first}}};
    }

    /// `cell` is the one that the plain grid has there.
    [[nodiscard]] Spot spotOutside(Point point, Cell cell) const
    {
        constexpr Cell offTheGrid{-1, -1};
        Spot spot{contains(cell) ? offTheGrid : cell, Wall(offTheGrid, Direction::East), margin};
        for (const Cell room : buckets_.at(point)) {
            for (const Side side : outerSidesOf(room)) {
                if (const double distance = bent_.curveAt(room, side).distanceTo(point);
                    distance < spot.distance)
                    spot = {across(room, side), wallAt(room, side), distance};
            }
        }
        return spot;
    }

    [[nodiscard]] Box findBox(Cell room) const
    {
        Box box = Box::round(bent_.curveAt(room, {}).from, 0);
        for (const Side side : sidesOf(room))
            forEachPiece(bent_.curveAt(room, side), [&box](Point, Point to) { box = box.united({to, to}); });
        return box;
    }

    /// The middle of its corners; or on the border, a point near that where a marker has more space.
    [[nodiscard]] Point findCentre(Cell room) const
    {
        Point middle;
        for (const Side side : sidesOf(room))
            middle = middle + bent_.curveAt(room, side).from * (1.0 / sidesOf(room).size());
        if (!isOnBorder(room))
            return middle;
        // A marker's radius is 0.33, and half a wall goes on top of that.
        constexpr double enoughSpace = 0.4;
        constexpr double step = 0.08;
        constexpr double costOfStraying = 0.3;
        const auto merit = [&](Point point) {
            const double space = spotIn(room, point).distance;
            return (encloses(room, point) ? std::min(space, enoughSpace) : -space) -
                   costOfStraying * distanceBetween(point, middle);
        };
        Point best = middle;
        double most = merit(middle);
        for (const Cell offset : most < enoughSpace ? Rect::at({}).grown(3) : Rect()) {
            const Point point = middle + Point{offset.col * step, offset.row * step};
            if (const double value = merit(point); value > most + hair) {
                best = point;
                most = value;
            }
        }
        return best;
    }

    /// A gap in a room that is not would blunt an ear, or the point of a star.
    [[nodiscard]] bool isOnFlatStretch(Cell room) const
    {
        Point chord;
        double length = 0;
        for (const Side side : outerSidesOf(room)) {
            const Curve wall = curveAt(room, side);
            chord = chord + (wall.to - wall.from);
            length += wall.length();
        }
        return length <= mostCurved * distanceBetween({}, chord);
    }

    /// The border room that is furthest that way, of those that suit an entrance which does not face back.
    [[nodiscard]] Cell endTowards(Point way) const
    {
        Cell best;
        // In rooms, how much of the way it is worth giving up for a flat stretch.
        constexpr double worthOfFlatness = 2;
        std::pair most(false, std::numeric_limits<double>::lowest());
        for (const Cell room : bounds()) {
            for (const Side side : contains(room) ? outerSidesOf(room) : Sides()) {
                const Curve wall = curveAt(room, side);
                // Up to 30 degrees past sideways, since few of a hexagon's outer walls are wide enough.
                const bool facesAway = cross(way, wall.to - wall.from) < -wall.length() / 2;
                const std::pair merit(!facesAway && suitsEntrance(room, side),
                                      dot(wall.middle(), way) +
                                          (isOnFlatStretch(room) ? worthOfFlatness : 0));
                if (merit > most) {
                    best = room;
                    most = merit;
                }
            }
        }
        return best;
    }

    std::shared_ptr<const Tiling> base_;
    std::vector<Ring> rings_;
    BentGrid bent_;
    Grid<Place> places_;
    Buckets<Cell> buckets_;
};

void checkRings(const std::vector<Ring>& rings, Box extent)
{
    std::size_t points = 0;
    double length = 0;
    for (const Ring& ring : rings) {
        if (ring.size() < 3 || std::ranges::adjacent_find(ring) != ring.end())
            throw Error("an outline needs at least three points, each unlike the one before");
        for (Point before = ring.back(); const Point point : ring) {
            if (distanceBetween(extent.clamped(point), point) > margin)
                throw Error(concat("the outline's point ", point.x, ",", point.y, " is outside the maze"));
            length += distanceBetween(std::exchange(before, point), point);
        }
        points += ring.size();
    }
    if (rings.empty())
        throw Error("a smooth maze needs an outline");
    if (points > SmoothLimits::points || length > SmoothLimits::length) {
        throw Error(concat("the outline is too intricate for a smooth maze: the limits are ",
                           SmoothLimits::points, " points, and a length of ", SmoothLimits::length,
                           " rooms"));
    }
}

} // namespace
} // namespace smooth_tiling

bool canBeSmooth(const TilingKind& kind)
{
    return &kind == &square_tiling::entry || &kind == &hex_tiling::entry;
}

void checkSmoothGrid(const TilingKind& kind, Size size)
{
    if (!canBeSmooth(kind))
        throw Error(
            concat("a smooth outline needs a square or hexagonal grid, not a ", kind.adjective, " one"));
    checkedSize(size, SmoothLimits::side, "rooms with a smooth outline");
    if (size.area() > SmoothLimits::cells) {
        throw Error(concat(
            size, " rooms with a smooth outline is outside the limits: rows times columns may be at most ",
            SmoothLimits::cells));
    }
}

std::shared_ptr<const Tiling> makeSmoothTiling(const Maze& plain, std::vector<Ring> rings)
{
    checkSmoothGrid(plain.tiling().kind(), plain.size());
    std::shared_ptr<const Tiling> base = makeTiling(plain.tiling().kind(), plain.size());
    smooth_tiling::checkRings(rings, base->extent());
    Grid<Code> inShape(plain.size());
    for (const Cell cell : plain.bounds())
        inShape[cell] = static_cast<Code>(plain.isRoom(cell));
    if (std::ranges::find(inShape, Code{1}) == inShape.end())
        throw Error("there is no room inside the outline");
    return std::make_shared<const smooth_tiling::SmoothTiling>(std::move(base), inShape, std::move(rings));
}

double narrowestPassageOf(const TilingKind& kind)
{
    return 0.6 * wallLengthOf(*kind.make({1, 1}));
}

} // namespace mazewright
