#include "core/lesson/tracing_tasks.h"

#include "core/generate/generator.h"
#include "core/model/random.h"
#include "core/model/words.h"

#include <map>
#include <set>

namespace mazewright {
namespace {

constexpr std::int64_t fewestSpareLines = 2;

std::int64_t usualLines(const Recording& run)
{
    return run.algorithm->workingSet == WorkingSet::Stack ? run.cells * 3 / 2 : run.cells;
}

TracingTask taskOf(const TracingRecipe& recipe, const Solver* solver, std::uint64_t seed)
{
    if (solver == nullptr) {
        CarvedRun run = CarvedRun::record(recipe.maze, {&backtracker::entry, seed});
        return {std::move(run.recording), std::move(run.result)};
    }
    Maze maze = recipe.isCarved ? recipe.maze : mazeToSearch(recipe.maze, seed);
    if (recipe.isCarved && recipe.count > 1) {
        std::vector<Cell> rooms;
        std::ranges::copy_if(maze.bounds(), std::back_inserter(rooms),
                             [&maze](Cell room) { return maze.isRoom(room); });
        Random(seed).shuffle(rooms);
        maze.setMarkers({.start = rooms.front(), .goals = {rooms.back()}});
    }
    auto run = std::make_shared<const Recording>(recordSolving(Network(maze), routeOf(maze), *solver));
    return {std::move(run), std::move(maze)};
}

/// What a student could copy from a neighbour: the maze that the backtracker makes, or a solver's steps.
std::vector<Code> essenceOf(const TracingTask& task)
{
    if (!task.recording->keyframes.front().carved)
        return task.recording->tape;
    std::vector<Code> walls;
    forEachWallWithin(task.maze.tiling(), task.maze.bounds(),
                      [&](Edge wall) { walls.push_back(static_cast<Code>(task.maze.isOpen(wall))); });
    return walls;
}

/// Long enough to be fair beside the others, short enough for the usual table, and with a pop where there is
/// a stack.
bool isTypical(const TracingTask& task)
{
    const Recording& run = *task.recording;
    const bool hasStack = run.algorithm->workingSet == WorkingSet::Stack;
    return 2 * run.steps >= run.cells && task.lines() == usualLines(run) &&
           (!hasStack || std::ranges::any_of(run.kinds, &StepKind::isBacktrack));
}

} // namespace

std::int64_t TracingTask::lines() const
{
    const bool hasStack = recording->algorithm->workingSet == WorkingSet::Stack;
    return std::max(usualLines(*recording), recording->steps + (hasStack ? fewestSpareLines : 0));
}

Maze mazeToSearch(Maze blank, std::uint64_t seed)
{
    generate(blank, {.generator = &kruskal::entry, .seed = seed, .braid = 0.3});
    return blank;
}

std::vector<TracingTask> tracingTasks(const TracingRecipe& recipe)
{
    if (recipe.solver != nullptr && recipe.solver->lineNotes.empty())
        throw Error("a tracing sheet is for the backtracker, bfs, dfs or astar");
    if (countRooms(recipe.maze) < 2 || countRooms(recipe.maze) > TracingTask::mostRooms)
        throw Error(concat("a tracing sheet is for 2 to ", TracingTask::mostRooms, " rooms"));
    if (!recipe.maze.markers().portals.empty() || !recipe.maze.markers().bridges.empty())
        throw Error("a tracing sheet cannot show portals or bridges");
    if (recipe.count == 1)
        return {taskOf(recipe, recipe.solver, recipe.seed)};

    // Some ten times as many as there are backtracker's mazes of 4 x 4.
    constexpr int mostTries = 4000;
    std::vector<TracingTask> tasks;
    std::map<const Solver*, std::set<std::vector<Code>>> taken;
    for (const bool isChoosy : {true, false}) {
        // A maze that suits all three searches is on the same sheet for each, so that they can be compared.
        const auto solvers = isChoosy && recipe.solver != nullptr
                                 ? std::vector{&bfs::entry, &dfs::entry, &astar::entry}
                                 : std::vector{recipe.solver};
        Random seeds(recipe.seed);
        for (int tries = 0; tries < mostTries && std::ssize(tasks) < recipe.count; ++tries) {
            const std::uint64_t seed = seeds.next();
            const auto suits = [&](const Solver* solver) {
                const TracingTask task = taskOf(recipe, solver, seed);
                return (isTypical(task) || !isChoosy) && !taken[solver].contains(essenceOf(task));
            };
            if (!std::ranges::all_of(solvers, suits))
                continue;
            for (const Solver* solver : solvers)
                taken[solver].insert(essenceOf(taskOf(recipe, solver, seed)));
            tasks.push_back(taskOf(recipe, recipe.solver, seed));
        }
    }
    if (std::ssize(tasks) < recipe.count)
        throw Error(concat("only ", counted(std::ssize(tasks), "different sheet"),
                           " turned up at this size; use a larger maze"));
    return tasks;
}

} // namespace mazewright
