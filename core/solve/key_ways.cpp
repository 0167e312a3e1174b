#include "core/solve/key_ways.h"

#include "core/solve/scout.h"

#include <map>
#include <queue>
#include <unordered_set>

// The shortest way is a search over (place, keys taken, doors opened). Nothing changes between one key or
// door and the next, so only those are places, with the start and the goals: they are the stops, and the
// plain walks between them are legs. Legs differ in length, which makes it Dijkstra's search.

namespace mazewright {
namespace {

/// Eight keys that are kept never need a tenth of this. All of it takes about a tenth of a second.
constexpr std::size_t mostStates = 400'000;

using Step = Scout::Step;

/// Walks to the nearest of whatever it is sent for, and picks up the keys that it passes.
class Errands {
public:
    Errands(const ZoneMap& map, const Network& network, Cell start, Progress progress)
        : map_(map), network_(network), scout_(network, progress), inHand_(map.things.names.size())
    {
        arriveAt(start);
    }

    void open(std::size_t door)
    {
        const KeyOrDoor& shut = map_.things.doors[door];
        if (inHand_[shut.kind] == 0) {
            walkTo([&](Cell cell) {
                const auto key = map_.things.keyAt(cell);
                return key && !taken_[*key] && map_.things.keys[*key].kind == shut.kind;
            });
        }
        opened_.set(door);
        walkTo([&shut](Cell cell) { return cell == shut.cell; });
        inHand_[shut.kind] -= static_cast<int>(map_.things.areSpent);
    }

    template <class IsWanted>
    void walkTo(const IsWanted& isWanted)
    {
        const auto end =
            scout_.search(std::array{network_.vertexAt(way.back())}, [&](Vertex vertex, std::int64_t) {
                const std::size_t zone = map_.zoneOf(vertex).value();
                if (map_.isDoor(zone) && !opened_[zone])
                    return Step::TurnBack;
                return isWanted(network_.cellOf(vertex)) ? Step::Stop : Step::GoOn;
            });
        for (const Vertex vertex : scout_.wayTo(end.value()))
            arriveAt(network_.cellOf(vertex));
    }

    std::vector<Cell> way;

private:
    void arriveAt(Cell cell)
    {
        way.push_back(cell);
        if (const auto key = map_.things.keyAt(cell); key && !taken_[*key]) {
            taken_.set(*key);
            ++inHand_[map_.things.keys[*key].kind];
        }
    }

    const ZoneMap& map_;
    const Network& network_;
    Scout scout_;
    std::vector<int> inHand_;
    std::bitset<mostKeysAndDoors> taken_;
    DoorSet opened_;
};

class ShortestWaySearch {
public:
    ShortestWaySearch(const KeysAndDoors& things, const Network& network, const Route& route,
                      Progress progress)
        : things_(things),
          network_(network),
          route_(route),
          progress_(progress),
          scout_(network, progress),
          isStop_(network.vertexCount()),
          keysOfKind_(things.names.size()),
          doorsOfKind_(things.names.size())
    {
        for (std::size_t key = 0; key < things.keys.size(); ++key) {
            isStop_[network.vertexAt(things.keys[key].cell)] = true;
            keysOfKind_[things.keys[key].kind].set(key);
        }
        for (std::size_t door = 0; door < things.doors.size(); ++door) {
            isStop_[network.vertexAt(things.doors[door].cell)] = true;
            doorsOfKind_[things.doors[door].kind].set(bitOfDoor(door));
        }
        for (const Cell goal : route.goals)
            isStop_[network.vertexAt(goal)] = true;
    }

    /// Empty if there are too many states to try. The level can be won.
    std::vector<Cell> run()
    {
        offer({network_.vertexAt(route_.start.value())}, 0, std::nullopt);
        std::unordered_set<State, StateHash> settled;
        while (!queue_.empty() && arrivals_.size() < mostStates) {
            const auto [moves, number] = queue_.top();
            queue_.pop();
            const State state = arrivals_[number].state;
            if (!settled.insert(state).second)
                continue;
            progress_.checkCancelled();
            if (isGoal(state.stop))
                return wayTo(number);
            for (const Leg leg : legsFrom(state.stop)) {
                if (!settled.contains({leg.end, state.done}))
                    offer({leg.end, state.done}, moves + leg.moves, number);
            }
        }
        return {};
    }

private:
    /// A bit for each key that has been taken, and after those for each door that has spent one.
    using Done = std::bitset<mostKeysAndDoors>;
    struct State {
        Vertex stop = 0;
        Done done;

        friend bool operator==(const State&, const State&) = default;
    };
    struct StateHash {
        std::size_t operator()(const State& state) const
        {
            return std::hash<Done>()(state.done) + state.stop;
        }
    };
    struct Arrival {
        State state;
        std::optional<std::size_t> previous;
    };
    struct Leg {
        Vertex end = 0;
        std::int64_t moves = 0;
    };
    using MovesAndArrival = std::pair<std::int64_t, std::size_t>;

    [[nodiscard]] std::size_t bitOfDoor(std::size_t door) const { return things_.keys.size() + door; }
    [[nodiscard]] bool isGoal(Vertex stop) const
    {
        return std::ranges::binary_search(route_.goals, network_.cellOf(stop));
    }
    /// If not, one key of the kind is as good as all of them, and states that differ only in that are one.
    [[nodiscard]] bool canRunOut(std::size_t kind) const
    {
        return things_.areSpent && doorsOfKind_[kind].count() > 1;
    }

    /// Steps onto the stop, unless it is a door that stays shut.
    void offer(State state, std::int64_t moves, std::optional<std::size_t> previous)
    {
        const Cell cell = network_.cellOf(state.stop);
        if (const auto key = things_.keyAt(cell)) {
            const std::size_t kind = things_.keys[*key].kind;
            if (canRunOut(kind))
                state.done.set(*key);
            else if (doorsOfKind_[kind].any())
                state.done |= keysOfKind_[kind];
        } else if (const auto door = things_.doorAt(cell); door && !state.done[bitOfDoor(*door)]) {
            const std::size_t kind = things_.doors[*door].kind;
            if ((state.done & keysOfKind_[kind]).count() <= (state.done & doorsOfKind_[kind]).count())
                return;
            state.done[bitOfDoor(*door)] = canRunOut(kind);
        }
        queue_.emplace(moves, arrivals_.size());
        arrivals_.push_back({state, previous});
    }

    /// Calls `arrive` for the stops that can be walked to without passing another, and does as it says.
    template <class Arrive>
    void scoutFrom(Vertex stop, const Arrive& arrive)
    {
        scout_.search(std::array{stop}, [&](Vertex vertex, std::int64_t moves) {
            return moves > 0 && isStop_[vertex] ? arrive(Leg{vertex, moves}) : Step::GoOn;
        });
    }

    const std::vector<Leg>& legsFrom(Vertex stop)
    {
        const auto [entry, isNew] = legs_.try_emplace(stop);
        std::vector<Leg>& legs = entry->second;

        if (isNew) {
            scoutFrom(stop, [&](Leg leg) {
                // Whatever lies farther off than a goal is of no use, if one can just walk onto that goal.
                const bool isEnd = isGoal(leg.end) && !things_.doorAt(network_.cellOf(leg.end));
                legs.push_back(leg);
                return isEnd ? Step::Stop : Step::TurnBack;
            });
        }
        return legs;
    }

    std::vector<Cell> wayTo(std::size_t last)
    {
        std::vector<Vertex> stops;
        for (std::optional<std::size_t> number = last; number; number = arrivals_[*number].previous)
            stops.push_back(arrivals_[*number].state.stop);
        std::ranges::reverse(stops);

        std::vector<Cell> way{network_.cellOf(stops.front())};
        for (std::size_t next = 1; next < stops.size(); ++next) {
            scoutFrom(stops[next - 1],
                      [&](Leg leg) { return leg.end == stops[next] ? Step::Stop : Step::TurnBack; });
            for (const Vertex vertex : scout_.wayTo(stops[next]))
                way.push_back(network_.cellOf(vertex));
        }
        return way;
    }

    const KeysAndDoors& things_;
    const Network& network_;
    const Route& route_;
    Progress progress_;
    Scout scout_;
    std::vector<bool> isStop_;
    std::vector<Done> keysOfKind_;
    std::vector<Done> doorsOfKind_;
    std::map<Vertex, std::vector<Leg>> legs_;
    std::vector<Arrival> arrivals_;
    std::priority_queue<MovesAndArrival, std::vector<MovesAndArrival>, std::greater<>> queue_;
};

} // namespace

Solution solveWithKeys(DesignView design, const Network& network, const Route& route, Progress progress)
{
    Solution plain = solve(network, route, *solvers().front(), progress);
    const KeysAndDoors things(design, route.start);
    if (std::ranges::none_of(plain.path, [&things](Cell cell) { return things.doorAt(cell).has_value(); }))
        return plain;
    if (!ZoneMap::canBeMade(things, network, route))
        return {Outcome::Undecided};

    Route ends = route;
    std::ranges::sort(ends.goals);
    const ZoneMap map(asLevel(design), network, ends, progress);
    const DoorVerdict verdict = tryDoorOrders(map, progress);
    if (!verdict.winning)
        return {verdict.isComplete ? Outcome::LockedOut : Outcome::Undecided};
    if (std::vector<Cell> way = ShortestWaySearch(things, network, ends, progress).run(); !way.empty())
        return {Outcome::Solved, std::move(way)};

    Errands errands(map, network, ends.start.value(), progress);
    for (const std::size_t door : *verdict.winning)
        errands.open(door);
    errands.walkTo([&ends](Cell cell) { return std::ranges::binary_search(ends.goals, cell); });
    return {Outcome::SolvedRoughly, std::move(errands.way)};
}

std::vector<Cell> wayThroughDoors(const ZoneMap& map, const Network& network, Cell start,
                                  const DoorOrder& doors, Progress progress)
{
    Errands errands(map, network, start, progress);
    for (const std::size_t door : doors)
        errands.open(door);
    return std::move(errands.way);
}

} // namespace mazewright
