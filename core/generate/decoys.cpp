#include "core/generate/locked_route.h"
#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace mazewright::decoys {
namespace {

constexpr std::array<std::string_view, 7> pseudocode{
    "the locked route is visited",      "every few rooms along it:",
    "  carve a decoy three rooms deep", "while some decoy can grow:",
    "  take the next decoy, in turn",   "  carve one more room, as a backtracker",
    "fill what is left from the route",
};
constexpr StepKind plantStep{"carve", "Begin a decoy: open the wall from {from} to {room}", {1, 2}};
constexpr StepKind growStep{"carve", "It is this decoy's turn: choose {room} out of {choices}", {3, 4, 5}};
constexpr StepKind fillStep{"carve", "No decoy can reach {room}: open the wall from {from}", {3, 6}, {3}};

template <class Context>
class Growth {
public:
    explicit Growth(Context& context) : context_(context) {}

    void run()
    {
        std::vector<Cell> route = lockedRoute(context_.maze);
        for (const Cell room : route) {
            if (!context_.maze.isVisited(room)) {
                context_.visit(room, keeping());
                rest_.push_back(room);
            }
        }
        while (const std::optional<Cell> start = context_.startIsland({0, 0}, keeping())) {
            rest_.push_back(*start);
            context_.islandStarted(*start);
            plantAlong(std::exchange(route, {}));
            for (; !decoys_.empty(); decoys_.pop_front()) {
                if (grow(decoys_.front(), growStep))
                    decoys_.push_back(std::move(decoys_.front()));
            }
            while (grow(rest_, fillStep)) {
            }
        }
    }

private:
    auto keeping()
    {
        return [this](Cell room) { rest_.push_back(room); };
    }

    void plantAlong(const std::vector<Cell>& route)
    {
        const auto freeNeighbors = [this](Cell room) {
            return Sides(context_.unvisitedNeighbors(room).sides);
        };
        const Tiling& tiling = context_.maze.tiling();
        for (const std::vector<Cell>& decoy : planDecoys(route, tiling, freeNeighbors, context_.random)) {
            // A lock may have joined one of its rooms to an earlier one.
            for (std::size_t next = 1; next < decoy.size() && !context_.maze.isVisited(decoy[next]); ++next) {
                context_.record.look(decoy[next - 1],
                                     Sides::only(tiling.sideBetween(decoy[next - 1], decoy[next]).value()));
                carve(decoy[next - 1], decoy[next], plantStep);
            }
            if (context_.maze.isVisited(decoy.back()))
                decoys_.emplace_back(decoy.begin() + 1, decoy.end());
        }
    }

    /// One room more, from the newest that has a way on. Returns whether there was one.
    bool grow(std::vector<Cell>& stack, const StepKind& kind)
    {
        while (!stack.empty() && context_.unvisitedNeighbors(stack.back()).empty())
            stack.pop_back();
        if (stack.empty())
            return false;
        const Cell from = stack.back();
        const Cell chosen = context_.choose(context_.unvisitedNeighbors(from));
        carve(from, chosen, kind);
        stack.push_back(chosen);
        return true;
    }

    void carve(Cell from, Cell to, const StepKind& kind)
    {
        context_.connect(from, to);
        context_.visit(to, keeping());
        if (&kind == &plantStep)
            rest_.push_back(to);
        context_.endStep(kind, to);
    }

    Context& context_;
    std::deque<std::vector<Cell>> decoys_;

    std::vector<Cell> rest_; ///< Visited rooms that no decoy may grow from.
};

template <class Context>
void carve(Context& context)
{
    Growth(context).run();
}

} // namespace

const Generator entry{{"decoys",
                       "Decoys along a locked route",
                       "False turnings all along the route that you have locked.",
                       WorkingSet::None,
                       pseudocode,
                       {0},
                       {3}},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::decoys
