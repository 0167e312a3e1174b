#include "core/solve/door_orders.h"

#include <unordered_map>

// A depth-first search over sets of open doors. Only a door that spends a scarce key is a choice; all others
// are opened at once. So where keys are kept there is nothing to choose, and one pass decides the level.

namespace mazewright {
namespace {

class OrderSearch {
public:
    OrderSearch(const ZoneMap& map, std::optional<std::size_t> missingKey, std::int64_t mostTrials,
                Progress progress)
        : map_(map), setOut_(map, missingKey), trialsLeft_(mostTrials), progress_(progress)
    {
        verdict_.canBeReached.resize(map.zones().size());
    }

    DoorVerdict run()
    {
        mayWin(setOut_);
        if (winning_)
            verdict_.winning = shortened(*winning_, Aim::Winning);
        if (winning_ && fatal_)
            verdict_.fatal = shortened(*fatal_, Aim::Losing);
        return verdict_;
    }

private:
    struct Opening {
        std::size_t door = 0;
        bool isChoice = false;
    };
    using Openings = std::vector<Opening>;
    enum class Aim : std::uint8_t { Winning, Losing };

    /// False only if that is proven.
    bool mayWin(Explorer player)
    {
        const std::size_t depth = openings_.size();
        for (const std::size_t door : player.openSafeDoors())
            openings_.push_back({door, false});
        auto known = outcomes_.find(player.opened());
        if (known == outcomes_.end())
            known = outcomes_.emplace(player.opened(), tryChoices(player)).first;
        openings_.resize(depth);
        return known->second;
    }

    bool tryChoices(const Explorer& player)
    {
        progress_.checkCancelled();
        std::int64_t items = 0;
        for (std::size_t zone = 0; zone < map_.zones().size(); ++zone) {
            if (!player.hasReached(zone))
                continue;
            verdict_.canBeReached[zone] = true;
            items += std::ssize(map_.zones()[zone].items);
        }
        verdict_.mostItemsInOnePlay = std::max(verdict_.mostItemsInOnePlay, items);
        if (player.hasWon() && !winning_)
            winning_ = openings_;

        bool wins = player.hasWon();
        std::optional<std::size_t> losingDoor;
        for (const std::size_t door : player.doorsInSight()) {
            if (!player.canOpen(door))
                continue;
            if (--trialsLeft_ < 0) {
                verdict_.isComplete = false;
                return true;
            }
            Explorer next = player;
            next.open(door);
            openings_.push_back({door, true});
            if (mayWin(std::move(next)))
                wins = true;
            else if (!losingDoor)
                losingDoor = door;
            openings_.pop_back();
        }
        if (wins && losingDoor && (!fatal_ || openings_.size() + 1 < fatal_->size())) {
            fatal_ = openings_;
            fatal_->push_back({*losingDoor, true});
        }
        return wins;
    }

    [[nodiscard]] bool canBeFollowed(const Openings& openings, Aim aim) const
    {
        Explorer player = setOut_;
        for (const Opening opening : openings) {
            if (!player.canOpen(opening.door))
                return false;
            player.open(opening.door);
        }
        return aim == Aim::Losing || player.hasWon();
    }

    /// Without the doors that were opened only because they could be. A loss needs all its choices.
    [[nodiscard]] DoorOrder shortened(Openings openings, Aim aim) const
    {
        for (std::ptrdiff_t place = std::ssize(openings) - 1; place >= 0; --place) {
            Openings fewer = openings;
            const bool isPartOfLoss = aim == Aim::Losing && (fewer.begin() + place)->isChoice;
            fewer.erase(fewer.begin() + place);
            if (!isPartOfLoss && canBeFollowed(fewer, aim))
                openings = std::move(fewer);
        }
        DoorOrder order;
        std::ranges::transform(openings, std::back_inserter(order), &Opening::door);
        return order;
    }

    const ZoneMap& map_;
    const Explorer setOut_;
    std::int64_t trialsLeft_;
    Progress progress_;
    Openings openings_; ///< That led to the state at hand.
    std::optional<Openings> winning_;
    std::optional<Openings> fatal_;
    std::unordered_map<DoorSet, bool> outcomes_;
    DoorVerdict verdict_;
};

} // namespace

DoorVerdict tryDoorOrders(const ZoneMap& map, Progress progress, std::optional<std::size_t> missingKey,
                          std::int64_t mostTrials)
{
    return OrderSearch(map, missingKey, mostTrials, progress).run();
}

} // namespace mazewright
