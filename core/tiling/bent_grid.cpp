// The rooms inside an outline have a border like a staircase. Each corner of that border goes to the nearest
// point of the outline, and the outer wall between two such corners takes the outline's own bends:
//
//            +---+                  _.-+
//            |   |               .-'   |
//        +---+---+     ==>     .' +----+
//        |   |   |            /   |    |
//        +---+---+           +----+----+
//
// The inner corners then follow part of the way, so that no row of rooms takes all of the squeeze. Where the
// border and the outline disagree, as at a thread too thin for rooms that joins two parts, the wall is
// straight. Saved mazes are bent again when they are read, so a change here moves their walls.

#include "core/tiling/bent_grid.h"

#include "core/model/disjoint_sets.h"

#include <algorithm>
#include <map>

namespace mazewright {

BentGrid::BentGrid(const Tiling& base, const Grid<Code>& inShape, std::span<const Ring> rings)
    : sideCount_(base.sidesOf({}).size()), wallLength_(wallLengthOf(base)), cornerAt_(base.size())
{
    const RingTrack track(rings, base.extent());
    findCorners(base, inShape);
    joinCorners(base, inShape);
    snapBorder(track);
    spaceBorder(track);
    settleInNotches(track);
    followOutline(track);
    spreadInwards();
    widenPassages(track);
}

Curve BentGrid::curveAt(Cell room, Side side) const
{
    const Corner& from = corners_[cornerAt_[room][side.number]];
    const Index to = cornerAt_[room][sideAfter(side).number];
    return {.from = from.place(),
            .to = corners_[to].place(),
            .bends = from.next == to ? std::span(from.bends) : std::span<const Point>()};
}

bool BentGrid::isUnmoved(Cell room) const
{
    return std::ranges::all_of(std::span(cornerAt_[room]).first(sideCount_), [this](Index corner) {
        return !corners_[corner].next && corners_[corner].shift == Point{};
    });
}

// Rooms share a corner only by way of a wall. Two squares that merely touch have one each, and can part.
void BentGrid::findCorners(const Tiling& base, const Grid<Code>& inShape)
{
    const Lattice& lattice = inShape.lattice();
    const auto slotOf = [&](Cell room, Side side) { return lattice.index(room) * sideCount_ + side.number; };
    const Index slots = lattice.count() * sideCount_;
    DisjointSets same(slots);
    for (const Cell room : base.bounds()) {
        for (const Side side : inShape[room] != Code{} ? base.sidesOf(room) : Sides()) {
            const Side facing((side.number + sideCount_ / 2) % sideCount_);
            if (const Cell other = base.across(room, side); inShape[other] != Code{})
                same.join(slotOf(room, side), slotOf(other, sideAfter(facing)));
        }
    }
    std::vector<std::optional<Index>> numbers(slots);
    for (const Cell room : base.bounds()) {
        for (const Side side : inShape[room] != Code{} ? base.sidesOf(room) : Sides()) {
            std::optional<Index>& number = numbers[same.find(slotOf(room, side))];
            if (!number) {
                number = static_cast<Index>(corners_.size());
                corners_.push_back({.home = base.curveAt(room, side).from});
            }
            cornerAt_[room][side.number] = *number;
        }
    }
}

void BentGrid::joinCorners(const Tiling& base, const Grid<Code>& inShape)
{
    for (const Cell room : base.bounds()) {
        for (const Side side : inShape[room] != Code{} ? base.sidesOf(room) : Sides()) {
            Corner& from = corners_[cornerAt_[room][side.number]];
            const Index to = cornerAt_[room][sideAfter(side).number];
            if (inShape[base.across(room, side)] != Code{}) {
                from.neighbours[from.neighbourCount++] = to;
                continue;
            }
            const Point step = corners_[to].home - from.home;
            from.next = to;
            from.travel = from.travel + step;
            corners_[to].travel = corners_[to].travel + step;
            for (const Index corner : std::span(cornerAt_[room]).first(sideCount_))
                corners_[corner].isBesideBorder = true;
        }
    }
}

// The way of travel tells the two sides of a thin limb apart.
void BentGrid::snapBorder(const RingTrack& track)
{
    for (Corner& corner : corners_) {
        if (corner.next)
            corner.onOutline = track.nearest(corner.home, corner.travel);
    }
}

// Neighbours may have landed on one point, or just past each other.
void BentGrid::spaceBorder(const RingTrack& track)
{
    constexpr int passes = 24;
    // Two walls that met the outline nearer together than this would look like one thick one.
    const double leastGap = 0.55 * wallLength_;
    std::vector<Corner*> snapped;
    for (Corner& corner : corners_) {
        if (corner.onOutline)
            snapped.push_back(&corner);
    }
    for (int pass = 0; pass < passes; ++pass) {
        for (Corner* corner : snapped) {
            RingTrack::Place& from = corner->onOutline.value();
            std::optional<RingTrack::Place>& to = corners_[corner->next.value()].onOutline;
            if (!to || to->ring != from.ring)
                continue;
            const double length = track.lengthOf(from.ring);
            const double ahead = track.wayBetween(from, *to);
            const double gap =
                ahead > length - std::min(RingTrack::reach, length / 4) ? ahead - length : ahead;
            if (gap < leastGap) {
                from = track.moved(from, (gap - leastGap) / 2);
                to = track.moved(*to, (leastGap - gap) / 2);
            }
        }
    }
}

// A wall that ended just beside the tip of a notch would cut through that tip.
void BentGrid::settleInNotches(const RingTrack& track)
{
    // Short of half way to the next corner, so that no two meet.
    constexpr double shareOfGap = 0.45;
    constexpr double furthest = 0.7;
    std::vector<double> spaceBehind(corners_.size());
    std::vector<double> spaceAhead(corners_.size());
    for (Index number = 0; number < corners_.size(); ++number) {
        const std::optional<RingTrack::Place>& from = corners_[number].onOutline;
        const Index next = corners_[number].next.value_or(number);
        if (const auto& to = corners_[next].onOutline; from && to && from->ring == to->ring)
            spaceAhead[number] = spaceBehind[next] =
                std::min(furthest, shareOfGap * track.wayBetween(*from, *to));
    }
    for (Index number = 0; number < corners_.size(); ++number) {
        if (Corner& corner = corners_[number]; corner.onOutline) {
            corner.onOutline = track.notchNear(*corner.onOutline, spaceBehind[number], spaceAhead[number]);
            corner.shift = track.pointAt(*corner.onOutline) - corner.home;
        }
    }
}

// A wall takes the outline only if no other corner lies on that stretch, so none is drawn twice.
void BentGrid::followOutline(const RingTrack& track)
{
    // In rooms: out to the tip of a whisker 20 long, and back. It bounds the cost of finding a room.
    constexpr double longestWall = 40;
    std::map<std::size_t, std::vector<std::pair<double, Index>>> cornersOnRing;
    for (Index number = 0; number < corners_.size(); ++number) {
        if (const auto& place = corners_[number].onOutline)
            cornersOnRing[place->ring].emplace_back(place->along, number);
    }
    for (auto& [ring, stops] : cornersOnRing) {
        std::ranges::sort(stops);
        for (std::size_t stop = 0; stop < stops.size(); ++stop) {
            const auto [along, number] = stops[stop];
            const auto [nextAlong, next] = stops[(stop + 1) % stops.size()];
            if (corners_[number].next == next &&
                track.wayBetween({ring, along}, {ring, nextAlong}) <= longestWall)
                corners_[number].bends = track.bendsBetween({ring, along}, {ring, nextAlong});
        }
    }
}

void BentGrid::spreadInwards()
{
    // Each pass reaches a wall further. After six, the last rooms to move do so by too little to see.
    constexpr int passes = 6;
    std::vector<Point> shifts(corners_.size());
    for (int pass = 0; pass < passes; ++pass) {
        std::ranges::transform(corners_, shifts.begin(), [this](const Corner& corner) {
            if (corner.next)
                return corner.shift;
            Point sum;
            for (const Index other : corner.joined())
                sum = sum + corners_[other].shift;
            return sum * (1.0 / corner.neighbourCount);
        });
        for (std::size_t number = 0; number < corners_.size(); ++number)
            corners_[number].shift = shifts[number];
    }
}

// Inner corners back away from the outline and from each other, where there is space.
void BentGrid::widenPassages(const RingTrack& track)
{
    constexpr int passes = 8;
    // Comfortably more than the share at which a wall counts as narrow.
    const double wanted = 0.8 * wallLength_;
    for (int pass = 0; pass < passes; ++pass) {
        for (Corner& corner : corners_) {
            if (corner.next || corner.shift == Point{})
                continue;
            const auto backAwayFrom = [&](Point other) {
                if (const double gap = distanceBetween(corner.place(), other); gap < wanted && gap > hair)
                    corner.shift = corner.shift + (corner.place() - other) * ((wanted - gap) / gap / 2);
            };
            if (const auto place = corner.isBesideBorder ? track.nearest(corner.place()) : std::nullopt)
                backAwayFrom(track.pointAt(*place));
            for (const Index other : corner.joined())
                backAwayFrom(corners_[other].place());
        }
    }
}

} // namespace mazewright
