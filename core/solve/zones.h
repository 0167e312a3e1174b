#pragma once

#include "core/solve/keys.h"
#include "core/solve/network.h"
#include "core/solve/route.h"

#include <bitset>

// A level as its doors divide it. A door that has been opened stays open, so a player can always walk back,
// and fetch every key that lies on this side of the shut doors. All that matters is then which doors are
// open, and a level of any size shrinks to a few zones:
//
//     @.a.A..$..B.>      {start, key a} - door A - {coin} - door B - {goal}

namespace mazewright {

/// One door, or floor that hangs together without any.
struct Zone {
    std::vector<std::size_t> neighbors;
    std::vector<std::size_t> keys;
    std::vector<Cell> items;
    std::vector<Cell> goals;
};

class ZoneMap {
public:
    /// Whether there is a start to set out from, and no more keys and doors than the limit.
    static bool canBeMade(const KeysAndDoors& things, const Network& network, const Route& route);

    ZoneMap(const Level& level, const Network& network, const Route& route, Progress progress);

    const KeysAndDoors things;

    /// The first are the doors, under their own numbers.
    [[nodiscard]] const std::vector<Zone>& zones() const { return zones_; }
    [[nodiscard]] std::size_t startZone() const { return things.doors.size(); }
    [[nodiscard]] bool isDoor(std::size_t zone) const { return zone < things.doors.size(); }
    /// Nothing for a wall, and for floor that walls part from the start.
    [[nodiscard]] std::optional<std::size_t> zoneOf(Vertex vertex) const
    {
        return labels_[vertex] != 0 ? std::optional<std::size_t>(labels_[vertex] - 1) : std::nullopt;
    }

private:
    void addFloorZone(const Network& network, Vertex first, Progress progress);
    void linkDoors(const Network& network, Progress progress);
    void listContents(const Level& level, const Network& network, const Route& route);

    std::vector<Zone> zones_;
    LargeVector<Index> labels_; ///< One more than the zone's number.
};

using DoorSet = std::bitset<mostKeysAndDoors>;

/// A player who has opened some doors, and has fetched every key that those let one reach.
class Explorer {
public:
    /// `missingKey` is taken not to be there.
    explicit Explorer(const ZoneMap& map, std::optional<std::size_t> missingKey = {});

    [[nodiscard]] bool hasReached(std::size_t zone) const { return reached_[zone]; }
    [[nodiscard]] bool hasWon() const { return hasWon_; }
    [[nodiscard]] const DoorSet& opened() const { return opened_; }
    /// The shut doors that the player can walk up to.
    [[nodiscard]] const std::vector<std::size_t>& doorsInSight() const { return inSight_; }
    [[nodiscard]] bool canOpen(std::size_t door) const;
    /// Whether it can be opened, and no other door can then lack the key.
    [[nodiscard]] bool isSafeToOpen(std::size_t door) const;

    void open(std::size_t door);
    /// Opens safe doors until there are no more. Returns them in order.
    std::vector<std::size_t> openSafeDoors();

private:
    void enter(std::size_t zone);

    const ZoneMap* map_;
    std::optional<std::size_t> missingKey_;
    std::vector<bool> reached_;
    std::vector<int> keysInHand_; ///< By kind, as the next is.
    std::vector<int> doorsShut_;
    std::vector<std::size_t> inSight_;
    DoorSet opened_;
    bool hasWon_ = false;
};

} // namespace mazewright
