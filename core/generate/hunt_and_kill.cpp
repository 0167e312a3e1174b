#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

#include <queue>

namespace mazewright::hunt_and_kill {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "current = (0, 0), marked visited",
    "while some room is unvisited:",
    "  if current has unvisited neighbours:",
    "    open the wall to a random one",
    "    current = that one, marked visited",
    "  else hunt, row by row:",
    "    current = first unvisited beside a visited",
    "    open the wall between the two",
};

constexpr StepKind carveStep{
    "carve", "Choose {room} out of {choices} and open the wall from {from}", {1, 2, 3, 4}};
constexpr StepKind huntStep{"hunt",
                            "Dead end: the hunt finds {room}, and joins it to a visited neighbour",
                            {1, 2, 5, 6, 7},
                            {2},
                            StepRole::Idea};

/// Finds the first unvisited room that has a visited neighbour. All the hunts together scan the maze once.
template <class Context>
class Hunt {
public:
    explicit Hunt(const Context& context) : context_(context) {}

    /// Round a shape, the scan passes rooms that become prey only later. Those are kept in a list.
    void noteVisit(Cell room)
    {
        if (room.row > scan_.row + 1)
            return;
        for (const Side side : context_.unvisitedNeighbors(room).sides) {
            if (context_.across(room, side) < scan_)
                passed_.push(context_.across(room, side));
        }
    }

    std::optional<Cell> findPrey()
    {
        const Maze& maze = context_.maze;
        for (; !passed_.empty(); passed_.pop()) {
            if (!maze.isVisited(passed_.top()))
                return passed_.top();
        }
        for (; maze.contains(scan_); scan_ = maze.bounds().after(scan_)) {
            if (!maze.isVisited(scan_) && !context_.visitedNeighbors(scan_).empty())
                return scan_;
        }
        return std::nullopt;
    }

private:
    const Context& context_;
    Cell scan_;
    std::priority_queue<Cell, std::vector<Cell>, std::greater<>> passed_;
};

template <class Context>
void carve(Context& context)
{
    Hunt hunt(context);
    const auto noteVisit = [&hunt](Cell room) { hunt.noteVisit(room); };

    while (const std::optional<Cell> start = context.startIsland({0, 0}, noteVisit)) {
        Cell current = *start;
        noteVisit(current);
        context.islandStarted(current);

        while (context.maze.countUnvisited() > 0) {
            const auto neighbors = context.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                current = context.choose(neighbors);
                context.connect(neighbors.centre, current);
            } else if (const std::optional<Cell> prey = hunt.findPrey()) {
                current = *prey;
                context.connect(current, context.choose(context.visitedNeighbors(current)));
            } else {
                break; // The unvisited rooms are on another island.
            }
            context.visit(current, noteVisit);
            noteVisit(current);
            context.endStep(neighbors.empty() ? huntStep : carveStep, current);
        }
    }
}

} // namespace

const Generator entry{{"hunt-and-kill",
                       "Hunt and kill",
                       "Winding like the backtracker's, with a shorter solution.",
                       WorkingSet::None,
                       pseudocode,
                       {0},
                       {1, 2},
                       Idea::Scan},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::hunt_and_kill
