#include "core/edit/key_placing.h"

#include "core/edit/scattering.h"
#include "core/legend/symbols.h"
#include "core/model/random.h"
#include "core/model/words.h"
#include "core/solve/keys.h"
#include "core/solve/narrowest_cut.h"
#include "core/solve/scout.h"
#include "core/solve/solver.h"
#include "core/solve/survey.h"

// Doors go along the solution, one after another, and each key into the deepest side branch before its door.
// A key is needed only if every way to a goal passes its door. So a door is a whole cut across the level, the
// narrowest near the place that is wanted. In a perfect maze that is one tile. Where loops lead round it, the
// cut has further tiles, which become doors too, or walls:
//
//     @..A..>      @..A..>
//     .#####.      .#####.
//     a..A...      a..#...

namespace mazewright {
namespace {

/// Thrown within this file only.
struct NoRoom {};

class KeyPlacer {
public:
    KeyPlacer(Level& level, const KeyPlacing& placing, Progress progress)
        : level_(level),
          bypass_(placing.bypass),
          progress_(progress),
          random_(placing.seed),
          route_(routeOf(level)),
          marked_(markedCells(level.markers())),
          isFloor_(tilesMeaning(level.dialect(), Meaning::Floor)),
          network_(level, progress),
          isPassed_(network_.vertexCount()),
          isWalked_(network_.vertexCount())
    {
        std::ranges::sort(marked_);
        for (const Vertex vertex : wayAhead())
            corridorWidth_ = std::min(corridorWidth_, widthAt(vertex));
    }

    /// `later` more are to follow.
    void place(const KeyPair& pair, int later)
    {
        const std::vector<Vertex> way = wayAhead();
        const Cut cut = chooseCut(way, later);
        shut(cut, way, tileOf(pair.door));
        level_.setTile(network_.cellOf(hidingPlace(cut)), tileOf(pair.key));
        isPassed_ = cut.isBefore;
        for (const Vertex vertex : cut.shut)
            isPassed_[vertex] = network_.exists(vertex);
    }

    BypassesShut bypasses;

private:
    [[nodiscard]] Tile tileOf(const Symbol& symbol) const
    {
        return level_.dialect().findTile(symbol.spelling).value();
    }

    [[nodiscard]] bool isFree(Vertex vertex) const
    {
        const Cell cell = network_.cellOf(vertex);
        return isFloor_[level_.tile(cell).code()] && !std::ranges::binary_search(marked_, cell) &&
               cell != route_.start && std::ranges::count(route_.goals, cell) == 0;
    }

    /// The floor from wall to wall through that tile, along its row or its column, whichever is shorter.
    [[nodiscard]] Rect crossingAt(Vertex vertex) const
    {
        constexpr int widestCorridor = 16; // As Convert for a Game offers.
        const auto endToward = [this, vertex](Direction side) {
            Cell cell = network_.cellOf(vertex);
            for (int steps = 0; steps < widestCorridor && level_.isFloor(cell.toward(side)); ++steps)
                cell = cell.toward(side);
            return cell;
        };
        const Rect across = Rect::spanning(endToward(Direction::West), endToward(Direction::East));
        const Rect down = Rect::spanning(endToward(Direction::North), endToward(Direction::South));
        return across.size().area() < down.size().area() ? across : down;
    }

    [[nodiscard]] int widthAt(Vertex vertex) const
    {
        return static_cast<int>(crossingAt(vertex).size().area());
    }
    /// In a straight stretch of corridor, and so in no bend, junction or hall.
    [[nodiscard]] bool isDoorway(Vertex vertex) const { return widthAt(vertex) <= corridorWidth_; }

    /// What is left of the solution, from the last door or the start.
    std::vector<Vertex> wayAhead()
    {
        std::vector<Vertex> way =
            network_.verticesAlong(solve(network_, route_, *solvers().front(), progress_).path);
        for (const Vertex vertex : way)
            isWalked_[vertex] = true;
        const auto lastPassed =
            std::find_if(way.rbegin(), way.rend(), [this](Vertex vertex) { return isPassed_[vertex]; });
        way.erase(way.begin(), lastPassed != way.rend() ? std::prev(lastPassed.base()) : way.begin());
        return way;
    }

    /// Leaves the way up to `first` before the door, and from `last` on behind it.
    [[nodiscard]] std::optional<Cut> cutBetween(const std::vector<Vertex>& way, std::size_t first,
                                                std::size_t last) const
    {
        if (first + 1 >= last)
            return std::nullopt;
        std::vector<bool> isSource = isPassed_;
        std::vector<bool> isSink(network_.vertexCount());
        for (std::size_t step = 0; step < way.size(); ++step) {
            isSink[way[step]] = step >= last;
            isSource[way[step]] = isSource[way[step]] || step <= first;
        }
        for (const Cell goal : route_.goals)
            isSink[network_.vertexAt(goal)] = true;
        // Two doorways are better than one door in a junction, where they meet.
        const auto costOf = [this](Vertex vertex) { return !isFree(vertex) ? 0 : isDoorway(vertex) ? 1 : 4; };
        std::optional<Cut> cut = narrowestCut(network_, isSource, isSink, costOf, progress_);

        // In a wide corridor the cut may run askew. Its tiles that lag behind are then passed, and it is
        // sought again.
        for (int round = 1; cut && round < corridorWidth_; ++round) {
            const auto isBefore = [&](Cell cell) { return cut->isBefore[network_.vertexAt(cell)]; };
            for (const Vertex vertex : cut->shut)
                isSource[vertex] = isDoorway(vertex) && std::ranges::any_of(crossingAt(vertex), isBefore);
            if (std::optional<Cut> straighter = narrowestCut(network_, isSource, isSink, costOf, progress_))
                cut = std::move(straighter);
        }
        return cut;
    }

    /// The steps of the way that are doorways with no loop round them, and not next to one another.
    [[nodiscard]] std::vector<std::size_t> bottlenecksOf(const std::vector<Vertex>& way) const
    {
        constexpr std::size_t leastApart = 4;
        std::vector<std::size_t> stepAt(network_.vertexCount());
        for (std::size_t step = 0; step < way.size(); ++step)
            stepAt[way[step]] = step;
        for (const Cell goal : route_.goals)
            stepAt[network_.vertexAt(goal)] = way.size();

        // Whatever hangs on the way so far is searched once, for the farthest step that it leads on to.
        std::vector<bool> isSeen(network_.vertexCount());
        std::vector<std::size_t> bottlenecks;
        std::size_t farthest = 0;
        for (std::size_t step = 0; step + 1 < way.size(); ++step) {
            const bool isApart = step >= (bottlenecks.empty() ? 2 : bottlenecks.back() + leastApart);
            if (farthest <= step && isApart && widthAt(way[step]) == 1 && isFree(way[step]))
                bottlenecks.push_back(step);
            for (std::vector<Vertex> pending{way[step]}; !pending.empty();) {
                const Vertex vertex = pending.back();
                pending.pop_back();
                network_.forEachNeighbor(vertex, [&](Vertex neighbor) {
                    farthest = std::max(farthest, stepAt[neighbor]);
                    if (stepAt[neighbor] == 0 && !isSeen[neighbor])
                        pending.push_back(neighbor);
                    isSeen[neighbor] = true;
                });
            }
        }
        return bottlenecks;
    }

    /// The first step of the way from which a side branch leads off. A door before it would have its key
    /// lying in the way.
    [[nodiscard]] std::size_t firstForkOf(const std::vector<Vertex>& way) const
    {
        for (std::size_t step = 0; step < way.size(); ++step) {
            bool forks = false;
            network_.forEachNeighbor(
                way[step], [&](Vertex side) { forks = forks || (!isWalked_[side] && !isPassed_[side]); });
            if (forks)
                return step;
        }
        return 0;
    }

    Cut chooseCut(const std::vector<Vertex>& way, int later)
    {
        const auto doors = static_cast<std::size_t>(later) + 1;
        const std::size_t share = way.size() / (doors + 1);
        const std::size_t wanted = std::max(std::min(firstForkOf(way), 2 * share) + 1,
                                            share * static_cast<std::size_t>(random_.between(65, 115)) / 100);

        // One door alone is what its author would draw, so where walls must stay that comes before even
        // spacing.
        std::vector<std::size_t> singles =
            bypass_ == Bypass::Wall ? std::vector<std::size_t>() : bottlenecksOf(way);
        if (singles.size() >= doors) {
            singles.resize(singles.size() - doors + 1);
            const std::size_t step = *std::lower_bound(singles.begin(), singles.end() - 1, wanted);
            return cutBetween(way, step - 1, step + 1).value();
        }

        // Each later door needs a tile of its own, and one before it.
        const std::size_t end = way.size() - std::min(way.size(), 2 * doors - 1);
        std::optional<Cut> throughOpenFloor;
        for (const auto& [first, last] :
             {std::pair(wanted, wanted + share / 2 + 3), std::pair(wanted / 2, wanted + share + 3),
              std::pair(std::size_t{1}, end), std::pair(std::size_t{0}, end)}) {
            std::optional<Cut> cut = cutBetween(way, first, std::min(last, end));
            if (cut && std::ranges::all_of(cut->shut, [this](Vertex vertex) { return isDoorway(vertex); }))
                return std::move(*cut);
            if (!throughOpenFloor)
                throughOpenFloor = std::move(cut);
        }
        if (!throughOpenFloor)
            throw NoRoom();
        return std::move(*throughOpenFloor);
    }

    void shut(const Cut& cut, const std::vector<Vertex>& way, Tile door)
    {
        const Vertex onWay = *std::ranges::find_first_of(way, cut.shut);
        const auto fillOthers = [&](Tile tile) {
            for (const Vertex vertex : cut.shut)
                level_.setTile(network_.cellOf(vertex), vertex == onWay ? door : tile);
        };
        const int others = static_cast<int>(cut.shut.size()) - 1;
        if (bypass_ == Bypass::Wall && others > 0) {
            fillOthers(level_.dialect().wall);
            Network walled(level_, progress_);
            if (survey(walled, {}, progress_).regions == survey(network_, {}, progress_).regions) {
                network_ = std::move(walled);
                bypasses.byWalls += others;
                return;
            }
        }
        fillOthers(door);
        bypasses.byDoors += others;
    }

    /// The free tile that is farthest from where the player has to go anyway. It is behind the last door,
    /// unless there is no side branch there.
    Vertex hidingPlace(const Cut& cut)
    {
        constexpr std::int64_t leastDetour = 3;
        std::vector<Vertex> walked;
        for (Vertex vertex = 0; vertex < network_.vertexCount(); ++vertex) {
            if (isWalked_[vertex] && cut.isBefore[vertex])
                walked.push_back(vertex);
        }
        std::optional<Vertex> deepest;
        std::optional<Vertex> deepestInNewPart;
        Scout scout(network_, progress_);
        scout.search(walked, [&](Vertex vertex, std::int64_t moves) {
            if (!cut.isBefore[vertex])
                return Scout::Step::TurnBack;
            if (isFree(vertex))
                deepest = vertex;
            if (isFree(vertex) && !isPassed_[vertex] && moves >= leastDetour)
                deepestInNewPart = vertex;
            return Scout::Step::GoOn;
        });
        if (!deepest)
            throw NoRoom();
        const Vertex place = deepestInNewPart.value_or(*deepest);
        for (const Vertex vertex : scout.wayTo(place))
            isWalked_[vertex] = true;
        return place;
    }

    Level& level_;
    Bypass bypass_;
    Progress progress_;
    Random random_;
    Route route_;
    std::vector<Cell> marked_;
    std::array<bool, Tile::codes> isFloor_;
    Network network_;
    int corridorWidth_ = std::numeric_limits<int>::max(); ///< The least along the solution.
    std::vector<bool> isPassed_; ///< The doors so far, and all that lies before them.
    std::vector<bool> isWalked_; ///< The solution, and the branches that hold a key.
};

void moveGoalFarthest(Level& level, Progress progress)
{
    const std::vector<Cell> places =
        freeFloorOf(level, Network(level, progress), DoorsPassed::InSomeOrder, {}, progress);
    Markers markers = level.markers();
    const auto movesTo = [&](std::vector<Cell> goals) {
        return solve(Network(level, progress), {markers.start, std::move(goals)}, *solvers().front(),
                     progress)
            .path.size();
    };
    if (markers.goals.size() != 1 || places.empty() || movesTo({places.back()}) <= movesTo(markers.goals))
        return;
    markers.goals = {places.back()};
    level.setMarkers(std::move(markers));
}

void checkPlacing(const Level& level, const KeyPlacing& placing, std::int64_t kinds, Progress progress)
{
    if (level.size().area() > mostTilesForKeys)
        throw Error(concat("keys and doors can be placed in levels of up to ", mostTilesForKeys, " tiles"));
    if (kinds == 0)
        throw Error("the legend has no key with a door of the same name; the dungeon legend has eight");
    if (kinds < placing.count && !level.dialect().legend.keysAreSpent)
        throw Error(concat("the legend has ", counted(kinds, "kind"),
                           " of key, and a key that is kept opens every door of its kind, so no more than ",
                           kinds, " can be needed"));
    const Route route = routeOf(level);
    if (route.assumed)
        throw Error("doors go between the start and the goal; place both first");
    if (solve(Network(level, progress), route, *solvers().front(), progress).path.empty())
        throw Error("doors go on the way from the start to the goal, and there is none");
}

} // namespace

BypassesShut placeKeysAndDoors(Level& level, const KeyPlacing& placing, Progress progress)
{
    const std::vector<KeyPair> pairs = keyPairsOf(level.dialect().legend);
    checkPlacing(level, placing, std::ssize(pairs), progress);
    Level result = level;
    const KeysAndDoors old(level);
    for (const std::vector<KeyOrDoor>& things : {old.keys, old.doors}) {
        for (const KeyOrDoor& thing : things)
            result.setTile(thing.cell, level.dialect().floor);
    }

    if (placing.goal == GoalPlace::Farthest)
        moveGoalFarthest(result, progress);

    KeyPlacer placer(result, placing, progress);
    for (int placed = 0; placed < placing.count; ++placed) {
        progress.report(placed, placing.count);
        try {
            placer.place(pairs[static_cast<std::size_t>(placed) % pairs.size()], placing.count - placed - 1);
        } catch (const NoRoom&) {
            throw Error(concat("there is no room for ", counted(placing.count, "key"),
                               placing.count == 1 ? " with its door" : " with their doors",
                               " on the way to the goal; ask for fewer, or make that way longer"));
        }
    }
    if (placer.bypasses.byDoors > 0 && old.areSpent)
        throw Error("there is no room for doors that no loop leads round, and a key that is spent opens only "
                    "one; wall up some loops");
    if (KeysAndDoors(result).count() > mostKeysAndDoors)
        throw Error(concat("so many loops lead round the doors that it would take more than ",
                           mostKeysAndDoors, " keys and doors; wall up some loops"));
    level = std::move(result);
    return placer.bypasses;
}

} // namespace mazewright
