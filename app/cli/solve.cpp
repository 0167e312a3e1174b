#include "app/cli/ends.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "core/solve/key_ways.h"

namespace mazewright::cli::solve_command {
namespace {

struct Arguments : Question {
    explicit Arguments(Options& options) : Question(options)
    {
        ends.declare(options);
        options.text("--algorithm", "NAME", algorithm, "One of: " + idsOf(solvers()));
    }

    EndsArguments ends;
    std::string algorithm;
};

/// Says what the path alone would not.
Solution solutionOf(const Design& design, const Route& route, const Solver& solver, Progress progress)
{
    const Network network(design, progress);
    const bool needsKeys = hasDoors(design);
    if (needsKeys && &solver != solvers().front())
        remark(concat(solver.id, " knows nothing of keys, so this is the shortest way that obeys the doors"));
    Solution solution =
        needsKeys ? solveWithKeys(design, network, route, progress) : solve(network, route, solver, progress);
    if (solution.outcome == Outcome::Undecided)
        throw Error("the level has too many keys and doors to tell whether it can be won; check says more");
    if (solution.outcome == Outcome::Circling)
        remark("the wall follower is circling: it came back to where it began without passing a goal");
    else if (solution.outcome == Outcome::LockedOut)
        remark("the goal is locked out; check says by which door");
    else if (solution.outcome == Outcome::SolvedRoughly)
        remark("the keys can be fetched in too many orders to try them all, so there may be a shorter way");
    return solution;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const Solver& solver =
        arguments.algorithm.empty() ? *solvers().front() : solverNamed(arguments.algorithm);
    Design design = arguments.input.read(progress).design;
    boardOf(design).setMarkers(arguments.ends.markersFor(design));

    const Route route = routeOf(design);
    if (route.assumed && route.start)
        remark(concat("solving from ", *route.start, " to ", route.goals.front(),
                      "; choose other ends with --start and --goal"));
    const Solution solution = solutionOf(design, route, solver, progress);

    const std::optional<std::int64_t> length = solution.length();
    if (arguments.json) {
        std::cout << R"({"length":)" << (length ? Json(*length) : Json()) << R"(,"path":[)";
        for (CellList list; const Cell cell : solution.path)
            list.add(cell);
        std::cout << "]}\n";
    } else {
        std::cout << (length ? counted(*length, "move") + ":" : "no path");
        for (const Cell cell : solution.path)
            std::cout << ' ' << toText(cell);
        std::cout << '\n';
    }
    return length ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

const Command entry{"solve", "Find a path from the start to a goal", actionOf<Arguments, run>};

} // namespace mazewright::cli::solve_command
