#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

namespace mazewright::growing_tree {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "active = a first room, marked visited",      "while active is not empty:",
    "  current = one of the 3 newest in active,", "      chosen at random",
    "  if current has unvisited neighbours:",     "    open the wall to a random one",
    "    mark it visited, add it to active",      "  else remove current from active",
};

constexpr StepKind carveStep{
    "carve", "Grow from {from}: open the wall to {room}, which becomes active", {1, 2, 3, 4, 5, 6}};
constexpr StepKind retireStep{
    "retire", "No unvisited neighbours at {room}: it leaves the active list", {1, 2, 3, 4, 7}, {4}};

/// The one choice that a growing tree leaves open. 1 would make it the backtracker, and no limit much like
/// Prim.
constexpr std::size_t newestRooms = 3;

template <class Context>
void carve(Context& context)
{
    std::vector<Cell> active;
    const auto add = [&](Cell room) {
        active.push_back(room);
        context.record.push(room);
    };

    while (const std::optional<Cell> start = context.startIsland(context.middle(), add)) {
        add(*start);
        context.islandStarted(*start);

        while (!active.empty()) {
            const auto position =
                active.end() - 1 -
                context.random.below(static_cast<std::uint32_t>(std::min(active.size(), newestRooms)));
            const Cell current = *position;
            const auto neighbors = context.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                const Cell chosen = context.choose(neighbors);
                context.connect(current, chosen);
                context.visit(chosen, add);
                add(chosen);
                context.endStep(carveStep, chosen);
            } else {
                active.erase(position);
                context.record.remove(current);
                context.endStep(retireStep, current);
            }
        }
    }
}

} // namespace

const Generator entry{{"growing-tree",
                       "Growing tree",
                       "Between the backtracker and Prim: it wanders, and branches often.",
                       WorkingSet::Active,
                       pseudocode,
                       {0},
                       {1, 4}},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::growing_tree
