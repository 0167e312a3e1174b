#include "app/cli/input.h"
#include "app/cli/json.h"
#include "core/model/bridges.h"
#include "core/solve/solver.h"

namespace mazewright::cli::solve_command {
namespace {

struct Arguments : Question {
    explicit Arguments(Options& options) : Question(options)
    {
        options.text("--start", "R,C", start, "In place of the file's own start");
        options.text("--goal", "R,C", goals, "In place of the file's own goals; may be repeated")
            ->allow_extra_args(false);
        options.text("--algorithm", "NAME", algorithm, "One of: " + idsOf(solvers()));
    }

    std::string start;
    std::vector<std::string> goals;
    std::string algorithm;
};

Cell placeFrom(std::string_view flag, std::string_view value, const Design& design)
{
    std::string_view rest = value;
    const auto row = parseNumber<int>(takeWord(rest, ", "));
    const auto col = parseNumber<int>(takeWord(rest, ", "));
    if (!row || !col || !rest.empty())
        throw Error(concat(flag, " takes ROW,COLUMN, such as 0,4; not \"", value, "\""));
    const Cell cell{*row, *col};
    if (!tilingOf(design).contains(cell))
        throw Error(concat(flag, " ", cell, " is outside the grid of ",
                           tilingOf(design).kind().hasColumns ? toText(boardOf(design).size())
                                                              : sizeInWords(tilingOf(design)),
                           "; both count from 0"));
    if (!isWalkable(design, cell))
        throw Error(concat(flag, " ", cell, " is a wall or a solid room"));
    if (isBridge(boardOf(design), cell))
        throw Error(concat(flag, " ", cell, " is a bridge, where two ways cross; choose a room beside it"));
    return cell;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const Solver& solver =
        arguments.algorithm.empty() ? *solvers().front() : solverNamed(arguments.algorithm);
    Design design = arguments.input.read(progress).design;
    Markers markers = boardOf(design).markers();
    if (!arguments.start.empty())
        markers.start = placeFrom("--start", arguments.start, design);
    if (!arguments.goals.empty())
        markers.goals.clear();
    for (const std::string& goal : arguments.goals)
        markers.goals.push_back(placeFrom("--goal", goal, design));
    boardOf(design).setMarkers(std::move(markers));

    const Route route = routeOf(design);
    if (route.assumed && route.start)
        remark(concat("solving from ", *route.start, " to ", route.goals.front(),
                      "; choose other ends with --start and --goal"));
    const Solution solution = solve(Network(design, progress), route, solver, progress);
    if (solution.outcome == Outcome::Circling)
        remark("the wall follower is circling: it came back to where it began without passing a goal");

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
