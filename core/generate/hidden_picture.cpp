#include "core/generate/hidden_picture.h"

#include "core/model/random.h"
#include "core/model/words.h"
#include "core/tiling/tilings.h"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

// Finds one long route that fills the dark rooms of a picture and hardly any others.
//
// A short route is laid first: from the left edge, through the middle of each dark part, to the right edge.
// Then a step of it is chosen at random and replaced by a detour through free dark rooms, again and again,
// until none fits. On squares a detour takes two rooms, and on hexagons one.
//
//       c d                 c-d
//               becomes     | |
//     --a-b--             --a b--
//
// A detour cannot enter a stroke that is one room wide, so such strokes are thickened first.

namespace mazewright {
namespace {

using Rooms = std::vector<Cell>;

/// Makes each dark square room part of a dark block of 2 x 2.
void thicken(Grid<Code>& dark, Rect bounds)
{
    const auto darkIn = [&dark](Rect block) {
        return std::ranges::count_if(block, [&dark](Cell room) { return dark[room] != Code{}; });
    };
    const Grid<Code> thin = dark;
    for (const Cell room : bounds) {
        if (thin[room] == Code{})
            continue;
        Rect darkest = Rect::at(room);
        for (const Cell corner : Rect::at(room - Cell{1, 1}, {2, 2})) {
            const Rect block = Rect::at(corner, {2, 2});
            if (block.intersected(bounds) == block && darkIn(block) >= darkIn(darkest))
                darkest = block;
        }
        for (const Cell added : darkest)
            dark[added] = Code{1};
    }
}

/// The room nearest the middle of each dark part, from left to right.
Rooms middlesOfParts(const Maze& maze, const Grid<Code>& dark)
{
    // More would be specks, and the search for the way to each takes time.
    constexpr std::size_t mostParts = 100;
    const Tiling& tiling = maze.tiling();
    std::multimap<std::size_t, Cell, std::greater<>> bySize;
    Grid<Code> left = dark;
    for (const Cell first : maze.bounds()) {
        if (std::exchange(left[first], Code{}) == Code{})
            continue;
        Rooms part{first};
        Cell sum;
        for (std::size_t next = 0; next < part.size(); ++next) {
            const Cell room = part[next];
            sum = sum + room;
            for (const Side side : tiling.sidesOf(room)) {
                if (const Cell other = tiling.across(room, side);
                    std::exchange(left[other], Code{}) != Code{})
                    part.push_back(other);
            }
        }
        const auto count = static_cast<int>(part.size());
        const Rect middle = Rect::at({sum.row / count, sum.col / count});
        bySize.emplace(part.size(), std::ranges::min(part, {}, [&](Cell room) {
                           return tiling.leastMoves(room, middle);
                       }));
    }
    Rooms middles;
    for (const auto& [size, middle] : bySize) {
        if (middles.size() < mostParts)
            middles.push_back(middle);
    }
    std::ranges::stable_sort(middles, {}, &Cell::col);
    return middles;
}

/// One try at a route.
class PictureRoute {
public:
    PictureRoute(const Maze& maze, const Grid<Code>& dark, Random& random)
        : maze_(maze), tiling_(maze.tiling()), dark_(dark), random_(random), next_(maze.size())
    {
    }

    /// Nothing if it has walled itself in.
    std::optional<Rooms> through(Rooms middles, Progress progress)
    {
        const Cell start = startNear(middles.front());
        Cell end = start;
        next_[start] = start;
        while (true) {
            progress.checkCancelled();
            std::erase_if(middles, [this](Cell middle) { return !isFree(middle); });
            if (middles.empty() ||
                !extend(end, [&](Cell room) { return std::ranges::count(middles, room) > 0; }))
                break;
        }
        if (!extend(end, [this](Cell room) { return room.col == maze_.numCols() - 1; }) &&
            (end.col != maze_.numCols() - 1 || end == start))
            return std::nullopt;

        grow(roomsFrom(start), Detours::Dark);
        grow(roomsFrom(start), Detours::IntoUnfilledParts);
        return roomsFrom(start);
    }

private:
    /// The second kind may take one light room, to get into a part that the first could not.
    enum class Detours : std::uint8_t { Dark, IntoUnfilledParts };

    [[nodiscard]] bool isFree(Cell room) const { return maze_.isRoom(room) && !next_[room]; }
    [[nodiscard]] bool isFreeAndDark(Cell room) const { return isFree(room) && dark_[room] != Code{}; }

    /// On the left edge, level with the dark room that is nearest to it.
    [[nodiscard]] Cell startNear(Cell middle) const
    {
        Cell leftmost = middle;
        for (const Cell room : maze_.bounds()) {
            if (dark_[room] != Code{} && room.col < leftmost.col)
                leftmost = room;
        }
        return {leftmost.row, 0};
    }

    [[nodiscard]] Rooms roomsFrom(Cell start) const
    {
        Rooms rooms{start};
        while (next_[rooms.back()] != rooms.back())
            rooms.push_back(next_[rooms.back()].value());
        return rooms;
    }

    /// Moves `end` on by the cheapest free way to a room that `isTarget` accepts. Returns whether there is
    /// one.
    bool extend(Cell& end, const std::function<bool(Cell)>& isTarget)
    {
        // A light room spoils the picture, so it costs as much as ten dark ones. Chance bends the way.
        constexpr int darkCost = 2;
        constexpr int lightCost = 20;
        using Arrival = std::tuple<int, Cell, Cell>; // Cost, room, and the room before.
        std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> pending;
        Grid<std::optional<Cell>> cameFrom(maze_.size());
        for (pending.emplace(0, end, end); !pending.empty();) {
            const auto [cost, room, before] = pending.top();
            pending.pop();
            if (cameFrom[room])
                continue;
            cameFrom[room] = before;
            if (room != end && isTarget(room)) {
                next_[room] = room;
                for (Cell later = room; later != end; later = cameFrom[later].value())
                    next_[cameFrom[later].value()] = later;
                end = room;
                return true;
            }
            for (const Side side : tiling_.sidesOf(room)) {
                if (const Cell other = tiling_.across(room, side); isFree(other) && !cameFrom[other]) {
                    const int usual = dark_[other] != Code{} ? darkCost : lightCost;
                    pending.emplace(cost + usual + random_.between(0, usual), other, room);
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool leadsOn(Cell room) const
    {
        const Sides onward =
            tiling_.sidesOf(room).where([&](Side side) { return isFreeAndDark(tiling_.across(room, side)); });
        return isFreeAndDark(room) && !onward.empty();
    }

    /// The rooms that could go between `from` and the next room, leaving by `side`; or none.
    [[nodiscard]] Rooms detour(Cell from, Side side, Detours kind) const
    {
        const Cell to = next_[from].value();
        const Cell first = tiling_.across(from, side);
        if (!tiling_.isSquare())
            return isFreeAndDark(first) && tiling_.sideBetween(first, to) ? Rooms{first} : Rooms();
        const Cell second = tiling_.across(to, side);
        const bool isWanted = (isFreeAndDark(first) && isFreeAndDark(second)) ||
                              (kind == Detours::IntoUnfilledParts && (leadsOn(first) || leadsOn(second)));
        return isFree(first) && isFree(second) && isWanted ? Rooms{first, second} : Rooms();
    }

    /// `steps` are named by the rooms that they leave. One with no detour never gets one, so it is tried
    /// once.
    void grow(Rooms steps, Detours kind)
    {
        steps.pop_back();
        while (!steps.empty()) {
            std::swap(steps[random_.below(static_cast<std::uint32_t>(steps.size()))], steps.back());
            Cell from = steps.back();
            const Sides sides =
                tiling_.sidesOf(from).where([&](Side side) { return !detour(from, side, kind).empty(); });
            if (sides.empty()) {
                steps.pop_back();
                continue;
            }
            for (const Cell room : detour(from, random_.pick(sides), kind)) {
                next_[room] = std::exchange(next_[from], room);
                steps.push_back(room);
                from = room;
            }
        }
    }

    const Maze& maze_;
    const Tiling& tiling_;
    const Grid<Code>& dark_;
    Random& random_;
    Grid<std::optional<Cell>> next_; ///< Along the route. Its last room is its own next.
};

void lockAsSolution(Maze& maze, const Rooms& route)
{
    for (std::size_t next = 1; next < route.size(); ++next) {
        const Edge wall = maze.tiling().wallBetween(route[next - 1], route[next]).value();
        maze.setOpen(wall, true);
        maze.setLocked(wall, true);
    }
    maze.setMarkers({.start = route.front(), .goals = {route.back()}});
    maze.setFillsAnswer(true);
}

} // namespace

void checkHiddenPicture(const TilingKind& kind, Size size)
{
    if (&kind != &square_tiling::entry && &kind != &hex_tiling::entry)
        throw Error("a hidden picture needs square or hexagonal rooms");
    // Four is the least that holds a detour and a wrong turning.
    if (std::min(size.rows, size.cols) < 4 || std::max(size.rows, size.cols) > longestSideOfHiddenPicture)
        throw Error(concat("a hidden picture takes from 4 to ", longestSideOfHiddenPicture,
                           " rooms a side, and this would have ", size));
}

Grid<Code> partsOfAnswer(const Maze& maze, std::span<const Cell> way)
{
    const Tiling& tiling = maze.tiling();
    Grid<Code> parts(maze.size());
    for (const Cell room : way)
        parts[room] = AnswerPart::link;
    for (const Cell room : way) {
        // Whether the way fills all the rooms round one of this room's corners.
        const Sides sides = tiling.sidesOf(room);
        const Sides filledCorners = sides.where([&](Side side) {
            const Side next((side.number + 1U) % sides.size());
            const Cell first = tiling.across(room, side);
            return parts[first] != Code{} && parts[tiling.across(room, next)] != Code{} &&
                   (!tiling.isSquare() || parts[tiling.across(first, next)] != Code{});
        });
        if (!filledCorners.empty())
            parts[room] = AnswerPart::picture;
    }
    return parts;
}

double hidePicture(Maze& maze, const std::function<bool(Cell)>& isDark, std::uint64_t seed, Progress progress)
{
    checkHiddenPicture(maze.tiling().kind(), maze.size());
    Grid<Code> wanted(maze.size());
    for (const Cell room : maze.bounds())
        wanted[room] = static_cast<Code>(isDark(room));
    const auto darkAmong = [&wanted](const auto& rooms) {
        return std::ranges::count_if(rooms, [&wanted](Cell room) { return wanted[room] != Code{}; });
    };
    const std::int64_t darkRooms = darkAmong(maze.bounds());
    if (darkRooms == 0)
        throw Error("the picture has no dark part, so there would be nothing to draw");

    Grid<Code> dark = wanted;
    if (maze.tiling().isSquare())
        thicken(dark, maze.bounds());
    const Rooms middles = middlesOfParts(maze, dark);

    // Tries differ by a few percent, and most in a small maze, where they are also cheapest.
    const std::int64_t tries = std::clamp<std::int64_t>(50'000 / maze.tiling().roomCount(), 2, 12);
    Random random(~seed);
    std::optional<Rooms> best;
    for (std::int64_t attempt = 0; attempt < tries; ++attempt) {
        std::optional<Rooms> route = PictureRoute(maze, dark, random).through(middles, progress);
        if (route && (!best || darkAmong(*route) > darkAmong(*best)))
            best = std::move(route);
    }
    // The way to a single part is far less likely to wall itself in.
    if (!best)
        best = PictureRoute(maze, dark, random).through({middles.front()}, progress);
    if (!best)
        throw Error("no route could be found through this picture; try more rows, or a bolder picture");
    lockAsSolution(maze, *best);
    return static_cast<double>(darkAmong(*best)) / static_cast<double>(darkRooms);
}

} // namespace mazewright
