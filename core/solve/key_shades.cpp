#include "core/solve/key_shades.h"

#include "core/solve/door_orders.h"

#include <deque>

namespace mazewright {
namespace {

/// Goes through the doors in the order in which their keys turn up, as if none were spent. Nothing for the
/// start's own zone.
std::vector<std::optional<KeyStage>> stagesByZone(const Level& level, const ZoneMap& map,
                                                  const DoorVerdict& verdict)
{
    std::vector<std::optional<KeyStage>> stages(map.zones().size(), KeyStage{});
    std::vector<bool> isQueued(map.zones().size());
    std::vector<bool> isFound(map.things.names.size());
    struct Entry {
        std::size_t zone = 0;
        std::optional<KeyStage> stage; ///< Of the zone that it is entered from.
    };
    std::deque<Entry> queue{{map.startZone()}};
    isQueued[map.startZone()] = true;
    const auto canEnter = [&](const Entry& entry) {
        return !map.isDoor(entry.zone) || isFound[map.things.doors[entry.zone].kind];
    };
    for (auto next = queue.begin(); next != queue.end(); next = std::ranges::find_if(queue, canEnter)) {
        Entry entry = *next;
        queue.erase(next);
        if (map.isDoor(entry.zone)) {
            const Tile door = level.tile(map.things.doors[entry.zone].cell);
            const bool isRepeat = map.things.areSpent && entry.stage && entry.stage->door == door;
            entry.stage = KeyStage{door, isRepeat ? entry.stage->earlierOfKind + 1 : 0};
        }
        stages[entry.zone] = entry.stage;
        for (const std::size_t key : map.zones()[entry.zone].keys)
            isFound[map.things.keys[key].kind] = true;
        for (const std::size_t neighbor : map.zones()[entry.zone].neighbors) {
            if (!isQueued[neighbor] && (verdict.canBeReached[neighbor] || !verdict.isComplete))
                queue.push_back({neighbor, entry.stage});
            isQueued[neighbor] = true;
        }
    }
    return stages;
}

} // namespace

KeyShades keyShadesOf(const Level& level, const Network& network, const Route& route, std::size_t mostStages,
                      Progress progress)
{
    KeyShades result{Grid<Code>(level.size())};
    if (!ZoneMap::canBeMade(KeysAndDoors(level), network, route))
        return result;
    const ZoneMap map(level, network, route, progress);
    std::vector<Code> shadeByZone;
    for (const std::optional<KeyStage>& stage : stagesByZone(level, map, tryDoorOrders(map, progress))) {
        if (stage && std::ranges::count(result.stages, *stage) == 0 && result.stages.size() < mostStages)
            result.stages.push_back(*stage);
        const auto number = stage ? std::ranges::find(result.stages, *stage) - result.stages.begin() + 1 : 0;
        shadeByZone.push_back(static_cast<Code>(std::min(number, std::ssize(result.stages))));
    }
    for (Vertex vertex = 0; vertex < network.lattice().count(); ++vertex) {
        if (const auto zone = map.zoneOf(vertex))
            result.shades[vertex] = shadeByZone[*zone];
    }
    return result;
}

} // namespace mazewright
