#include "core/generate/site.h"

namespace mazewright::growing_tree {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "active = a first room, marked visited",      "while active is not empty:",
    "  current = last in active, half the time;", "      otherwise any one, at random",
    "  if current has unvisited neighbours:",     "    open the wall to a random one",
    "    mark it visited, add it to active",      "  else remove current from active",
};

constexpr StepKind carveStep{
    "carve", "Grow from {from}: open the wall to {room}, which becomes active", {1, 2, 3, 4, 5, 6}};
constexpr StepKind retireStep{
    "retire", "No unvisited neighbours at {room}: it leaves the active list", {1, 2, 3, 4, 7}};

void carve(Site& site)
{
    std::vector<Cell> active;
    const auto add = [&](Cell room) {
        active.push_back(room);
        site.record.push(room);
    };

    while (const std::optional<Cell> start = site.startIsland(site.middle(), add)) {
        add(*start);
        site.islandStarted(*start);

        while (!active.empty()) {
            const auto count = static_cast<std::uint32_t>(active.size());
            const std::uint32_t position = site.random.coin() ? count - 1 : site.random.below(count);
            const Cell current = active[position];
            const Neighbors neighbors = site.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                const Cell chosen = site.choose(neighbors);
                site.connect(current, chosen);
                site.visit(chosen, add);
                add(chosen);
                site.endStep(carveStep, chosen);
            } else {
                active[position] = active.back();
                active.pop_back();
                site.record.remove(current);
                site.endStep(retireStep, current);
            }
        }
    }
}

} // namespace

extern const Generator entry{{"growing-tree",
                              "Growing tree",
                              "Between the backtracker and Prim: short, winding branches.",
                              WorkingSet::Active,
                              pseudocode,
                              {0}},
                             carve};

} // namespace mazewright::growing_tree
