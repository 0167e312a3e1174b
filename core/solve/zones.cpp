#include "core/solve/zones.h"

#include "core/legend/symbols.h"

namespace mazewright {

bool ZoneMap::canBeMade(const KeysAndDoors& things, const Network& network, const Route& route)
{
    return route.start && network.exists(*route.start) && things.count() <= mostKeysAndDoors;
}

ZoneMap::ZoneMap(const Level& level, const Network& network, const Route& route, Progress progress)
    : things(level, route.start), zones_(things.doors.size()), labels_(network.vertexCount())
{
    for (Index label = 0; const KeyOrDoor& door : things.doors)
        labels_[network.vertexAt(door.cell)] = ++label;
    addFloorZone(network, network.vertexAt(route.start.value()), progress);
    linkDoors(network, progress);
    listContents(level, network, route);
}

/// Its neighbours are the doors round it.
void ZoneMap::addFloorZone(const Network& network, Vertex first, Progress progress)
{
    Zone& zone = zones_.emplace_back();
    const auto label = static_cast<Index>(zones_.size());
    labels_[first] = label;
    std::vector<Vertex> pending{first};
    for (std::int64_t done = 0; !pending.empty(); ++done) {
        progress.tick(done, network.vertexCount());
        const Vertex vertex = pending.back();
        pending.pop_back();
        network.forEachNeighbor(vertex, [&](Vertex neighbor) {
            if (labels_[neighbor] == 0) {
                labels_[neighbor] = label;
                pending.push_back(neighbor);
            } else if (labels_[neighbor] != label) {
                zone.neighbors.push_back(labels_[neighbor] - 1);
            }
        });
    }
}

/// Spreads from the start, so that floor behind walls gets no zone.
void ZoneMap::linkDoors(const Network& network, Progress progress)
{
    std::vector<std::size_t> pending{startZone()};
    while (!pending.empty()) {
        const std::size_t zone = pending.back();
        pending.pop_back();
        if (!isDoor(zone)) {
            pending.insert(pending.end(), zones_[zone].neighbors.begin(), zones_[zone].neighbors.end());
        } else if (zones_[zone].neighbors.empty()) {
            network.forEachNeighbor(network.vertexAt(things.doors[zone].cell), [&](Vertex neighbor) {
                const bool isNew = labels_[neighbor] == 0;
                if (isNew)
                    addFloorZone(network, neighbor, progress);
                const std::size_t beyond = labels_[neighbor] - 1;
                zones_[zone].neighbors.push_back(beyond);
                if (isNew || isDoor(beyond))
                    pending.push_back(beyond);
            });
        }
    }
}

void ZoneMap::listContents(const Level& level, const Network& network, const Route& route)
{
    const auto zoneAt = [&](Cell cell) { return zoneOf(network.vertexAt(cell)); };
    for (std::size_t key = 0; key < things.keys.size(); ++key) {
        if (const auto zone = zoneAt(things.keys[key].cell))
            zones_[*zone].keys.push_back(key);
    }
    for (const Cell goal : route.goals) {
        if (const auto zone = zoneAt(goal))
            zones_[*zone].goals.push_back(goal);
    }
    const auto isItem = tilesMeaning(level.dialect(), Meaning::Item);
    for (const Cell cell : level.bounds()) {
        if (const auto zone = isItem[level.tile(cell).code()] ? zoneAt(cell) : std::nullopt)
            zones_[*zone].items.push_back(cell);
    }
}

Explorer::Explorer(const ZoneMap& map, std::optional<std::size_t> missingKey)
    : map_(&map),
      missingKey_(missingKey),
      reached_(map.zones().size()),
      keysInHand_(map.things.names.size()),
      doorsShut_(map.things.names.size())
{
    for (const KeyOrDoor& door : map.things.doors)
        ++doorsShut_[door.kind];
    enter(map.startZone());
}

bool Explorer::canOpen(std::size_t door) const
{
    return keysInHand_[map_->things.doors[door].kind] > 0 && std::ranges::count(inSight_, door) > 0;
}

bool Explorer::isSafeToOpen(std::size_t door) const
{
    const std::size_t kind = map_->things.doors[door].kind;
    return (!map_->things.areSpent || keysInHand_[kind] >= doorsShut_[kind]) && canOpen(door);
}

void Explorer::open(std::size_t door)
{
    const std::size_t kind = map_->things.doors[door].kind;
    keysInHand_[kind] -= static_cast<int>(map_->things.areSpent);
    --doorsShut_[kind];
    opened_.set(door);
    std::erase(inSight_, door);
    enter(door);
}

std::vector<std::size_t> Explorer::openSafeDoors()
{
    std::vector<std::size_t> doors;
    for (;;) {
        const auto safe =
            std::ranges::find_if(inSight_, [this](std::size_t door) { return isSafeToOpen(door); });
        if (safe == inSight_.end())
            return doors;
        open(doors.emplace_back(*safe));
    }
}

/// Floor borders only on doors, so this calls itself one deep at most.
void Explorer::enter(std::size_t zone)
{
    const Zone& entered = map_->zones()[zone];
    reached_[zone] = true;
    hasWon_ = hasWon_ || !entered.goals.empty();
    for (const std::size_t key : entered.keys)
        keysInHand_[map_->things.keys[key].kind] += static_cast<int>(key != missingKey_);
    for (const std::size_t neighbor : entered.neighbors) {
        if (reached_[neighbor])
            continue;
        if (!map_->isDoor(neighbor))
            enter(neighbor);
        else if (std::ranges::count(inSight_, neighbor) == 0)
            inSight_.push_back(neighbor);
    }
}

} // namespace mazewright
