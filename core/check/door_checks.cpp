#include "core/check/checks.h"
#include "core/edit/scattering.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "core/solve/key_ways.h"

#include <deque>
#include <map>

// Each fix here only brings a key within reach, or takes away one that the search has done without. So none
// can make a level unwinnable.

namespace mazewright {
namespace {

/// Puts a key as far off as the player is sure to come, in a dead end if one is free. `from` is where it lies
/// now.
std::optional<Fix> keyFix(std::string_view label, const Level& level, const std::string& keyName,
                          std::optional<Cell> from = {})
{
    const std::vector<Symbol>& symbols = level.dialect().legend.symbols;
    const auto key = std::ranges::find_if(symbols, [&keyName](const Symbol& symbol) {
        return symbol.meaning == Meaning::Key && symbol.name == keyName;
    });
    if (key == symbols.end())
        return std::nullopt;
    return Fix{label, [spelling = key->spelling, from](Level& target, Progress progress) {
                   const Network network(target, progress);
                   std::vector<Cell> places =
                       freeFloorOf(target, network, DoorsPassed::InEveryOrder, {}, progress);
                   if (places.empty())
                       throw Error("there is no free floor before the door to put the key on");
                   std::ranges::stable_partition(
                       places, [&](Cell cell) { return network.degree(network.vertexAt(cell)) != 1; });
                   target.setTile(places.back(), target.dialect().findTile(spelling).value());
                   if (from)
                       target.setTile(*from, target.dialect().floor);
               }};
}

class DoorChecks {
public:
    DoorChecks(const Level& level, const Findings& findings, const Route& route, ProblemList& problems)
        : level_(level),
          findings_(findings),
          route_(route),
          problems_(problems),
          map_(level, findings.network, route, findings.progress),
          verdict_(tryDoorOrders(map_, findings.progress)),
          barredBy_(firstShutDoors())
    {
    }

    void run()
    {
        if (verdict_.fatal)
            reportGettingStuck(*verdict_.fatal);
        if (!verdict_.isComplete) {
            problems_.add({"doors-unchecked",
                           Severity::Warning,
                           {},
                           "The doors can be opened in too many orders to try them all, so it is not known "
                           "whether anything is locked out, or a player can get stuck."});
            return;
        }
        if (reportLockedOut())
            return;
        reportTooFewKeys();
        if (verdict_.winning && !verdict_.fatal)
            reportNeedlessKeys();
        reportDoorsThatStayShut();
    }

private:
    [[nodiscard]] std::string doorInWords(std::size_t door) const
    {
        const KeyOrDoor& placed = map_.things.doors[door];
        return concat("the ", map_.things.nameOf(placed.kind, Meaning::Door), " at ", placed.cell);
    }

    [[nodiscard]] std::string thingInWords(Cell cell) const
    {
        const bool isGoal = std::ranges::count(route_.goals, cell) > 0;
        return concat(isGoal ? "goal" : roleOf(symbolOf(level_.dialect(), level_.tile(cell))), " at ", cell);
    }

    /// For each zone that is locked out, the first shut door on the way to it that has the fewest.
    [[nodiscard]] std::vector<std::optional<std::size_t>> firstShutDoors() const
    {
        std::vector<std::optional<std::size_t>> doors(map_.zones().size());
        std::deque<std::size_t> queue;
        for (std::size_t zone = 0; zone < doors.size(); ++zone) {
            if (verdict_.canBeReached[zone])
                queue.push_back(zone);
        }
        for (; !queue.empty(); queue.pop_front()) {
            for (const std::size_t next : map_.zones()[queue.front()].neighbors) {
                if (verdict_.canBeReached[next] || doors[next])
                    continue;
                doors[next] = doors[queue.front()].value_or(next);
                queue.push_back(next);
            }
        }
        return doors;
    }

    /// One problem for each door, since one key would mend all that is behind it. Returns whether there is
    /// any.
    bool reportLockedOut()
    {
        std::map<std::size_t, std::vector<Cell>> lockedBy;
        for (std::size_t zone = 0; zone < barredBy_.size(); ++zone) {
            const Zone& locked = map_.zones()[zone];
            if (!barredBy_[zone] || (locked.goals.empty() && locked.items.empty() && locked.keys.empty()))
                continue;
            std::vector<Cell>& cells = lockedBy[*barredBy_[zone]];
            cells.insert(cells.begin(), locked.goals.begin(), locked.goals.end());
            cells.insert(cells.end(), locked.items.begin(), locked.items.end());
            for (const std::size_t key : locked.keys)
                cells.push_back(map_.things.keys[key].cell);
        }
        for (const auto& [door, cells] : lockedBy) {
            const auto [cause, fix] = whyItStaysShut(door);
            const std::string others =
                cells.size() == 1 ? " is"
                                  : concat(" and ", counted(std::ssize(cells) - 1, "more thing"), " are");
            problems_.add({"locked-out", Severity::Error, map_.things.doors[door].cell,
                           concat("The ", thingInWords(cells.front()), others, " locked out by ",
                                  doorInWords(door), ": ", cause, "."),
                           fix});
        }
        return !lockedBy.empty();
    }

    [[nodiscard]] std::pair<std::string, std::optional<Fix>> whyItStaysShut(std::size_t door) const
    {
        const std::size_t kind = map_.things.doors[door].kind;
        const std::string& name = map_.things.names[kind];
        bool hasKey = false;
        for (const KeyOrDoor& key : map_.things.keys) {
            hasKey = hasKey || key.kind == kind;
            const auto zone = map_.zoneOf(findings_.network.vertexAt(key.cell));
            if (key.kind != kind || (zone && verdict_.canBeReached[*zone]))
                continue;
            const std::string where = !zone ? "is walled off"
                                      : barredBy_[*zone] == door
                                          ? "lies behind it"
                                          : concat("lies behind ", doorInWords(barredBy_[*zone].value()));
            return {concat("the ", thingInWords(key.cell), " ", where),
                    keyFix("Move the Key Before the Door", level_, name, key.cell)};
        }
        const std::string keyName = map_.things.nameOf(kind, Meaning::Key);
        return {hasKey ? concat("every ", keyName, " is spent on the way there")
                       : concat("the level has no ", keyName),
                keyFix("Add a Key", level_, name)};
    }

    /// Each item can be reached, but the keys may not last for all of them.
    void reportTooFewKeys()
    {
        std::int64_t items = 0;
        for (const Zone& zone : map_.zones())
            items += std::ssize(zone.items);
        if (verdict_.mostItemsInOnePlay < items)
            problems_.add({"too-few-keys",
                           Severity::Warning,
                           {},
                           concat("The keys do not last for every item: one play can collect no more than ",
                                  verdict_.mostItemsInOnePlay, " of the ", items, ".")});
    }

    /// Nothing that matters lies behind these, or it would be locked out.
    void reportDoorsThatStayShut()
    {
        for (std::size_t door = 0; door < map_.things.doors.size(); ++door) {
            if (barredBy_[door] != door)
                continue;
            const auto [cause, fix] = whyItStaysShut(door);
            problems_.add({"door-stays-shut", Severity::Warning, map_.things.doors[door].cell,
                           concat("Nobody can open ", doorInWords(door), ": ", cause, "."), fix});
        }
    }

    void reportGettingStuck(const DoorOrder& order)
    {
        std::vector<std::string> steps;
        std::ranges::transform(order, std::back_inserter(steps),
                               [this](std::size_t door) { return doorInWords(door); });
        const KeyOrDoor& last = map_.things.doors[order.back()];
        std::vector<Cell> way =
            wayThroughDoors(map_, findings_.network, route_.start.value(), order, findings_.progress);
        problems_.add(
            {"can-get-stuck", Severity::Warning, last.cell,
             concat("A player can get stuck: whoever opens ", joined(steps, ", then "), ", in ",
                    counted(std::ssize(way) - 1, "move"), ", has too few keys left to reach the goal."),
             keyFix("Add a Spare Key", level_, map_.things.names[last.kind]), std::move(way)});
    }

    /// A key is needed for the goal, for an item, or as a spare that keeps a player from getting stuck.
    [[nodiscard]] bool isNeedless(std::size_t key) const
    {
        const DoorVerdict without =
            tryDoorOrders(map_, findings_.progress, key, mostDoorTrials / std::ssize(map_.things.keys));
        for (std::size_t zone = 0; zone < map_.zones().size(); ++zone) {
            const Zone& lost = map_.zones()[zone];
            const bool holdsOtherKey =
                std::ranges::any_of(lost.keys, [key](std::size_t other) { return other != key; });
            if (verdict_.canBeReached[zone] && !without.canBeReached[zone] &&
                (!lost.items.empty() || !lost.goals.empty() || holdsOtherKey))
                return false;
        }
        return without.isComplete && without.winning && !without.fatal &&
               without.mostItemsInOnePlay == verdict_.mostItemsInOnePlay;
    }

    void reportNeedlessKeys()
    {
        for (std::size_t key = 0; key < map_.things.keys.size(); ++key) {
            if (!isNeedless(key))
                continue;
            const auto [cell, kind] = map_.things.keys[key];
            const bool hasDoor = std::ranges::count(map_.things.doors, kind, &KeyOrDoor::kind) > 0;
            const Fix removal{"Remove It", [place = cell](Level& target, Progress) {
                                  target.setTile(place, target.dialect().floor);
                              }};
            problems_.add(
                {"key-not-needed", Severity::Warning, cell,
                 concat("The ", thingInWords(cell), " is not needed: ",
                        hasDoor ? "the goal and every item can be reached without it."
                                : concat("the level has no ", map_.things.nameOf(kind, Meaning::Door), ".")),
                 removal});
        }
    }

    const Level& level_;
    const Findings& findings_;
    const Route& route_;
    ProblemList& problems_;
    const ZoneMap map_;
    const DoorVerdict verdict_;
    const std::vector<std::optional<std::size_t>> barredBy_;
};

} // namespace

void checkDoors(const Level& level, const Findings& findings, ProblemList& problems)
{
    const KeysAndDoors things(level);
    const Markers& markers = level.markers();
    const Route route =
        findings.analysis.route.assumed ? Route{markers.start, markers.goals} : findings.analysis.route;
    if (things.count() > mostKeysAndDoors)
        problems.add({"doors-unchecked",
                      Severity::Warning,
                      {},
                      concat("The level has ", things.count(), " keys and doors, and no more than ",
                             mostKeysAndDoors, " can be checked.")});
    else if (things.count() > 0 && ZoneMap::canBeMade(things, findings.network, route))
        DoorChecks(level, findings, route, problems).run();
}

} // namespace mazewright
