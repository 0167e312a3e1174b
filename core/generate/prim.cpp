#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

namespace mazewright::prim {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "mark a first room visited",
    "frontier = its neighbours",
    "while the frontier is not empty:",
    "  current = take any one, at random",
    "  open it to a random visited neighbour",
    "  add its new neighbours to the frontier",
};

constexpr StepKind carveStep{
    "carve", "Take {room} from the frontier and join it to a visited neighbour", {2, 3, 4, 5}};

template <class Context>
void carve(Context& context)
{
    std::vector<Cell> frontier;
    const auto extendFrontier = [&](Cell room) {
        for (const Side side : context.claimNeighbors(room).sides) {
            frontier.push_back(context.across(room, side));
            context.record.push(context.across(room, side));
        }
    };

    while (const std::optional<Cell> start = context.startIsland(context.middle(), extendFrontier)) {
        extendFrontier(*start);
        context.islandStarted(*start);

        while (!frontier.empty()) {
            std::swap(frontier[context.random.below(static_cast<std::uint32_t>(frontier.size()))],
                      frontier.back());
            const Cell current = frontier.back();
            frontier.pop_back();
            context.release(current);
            context.record.remove(current);
            if (context.maze.isVisited(current))
                continue; // A locked passage reached it first.
            context.connect(current, context.choose(context.visitedNeighbors(current)));
            context.visit(current, extendFrontier);
            extendFrontier(current);
            context.endStep(carveStep, current);
        }
    }
}

} // namespace

const Generator entry{{"prim",
                       "Prim",
                       "Many short dead ends, spreading from the middle. Easy to solve.",
                       WorkingSet::Frontier,
                       pseudocode,
                       {0, 1},
                       {2}},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::prim
