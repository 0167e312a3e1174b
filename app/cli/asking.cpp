// The commands that answer questions about a file.

#include "app/cli/console.h"
#include "core/check/analysis.h"
#include "core/game/game_checks.h"

#include <mazewright/node_graph.h>

#include <iostream>

namespace mazewright::cli {
namespace {

/// Writes a JSON array as it goes: a path or a graph can have millions of entries.
class JsonArray {
public:
    explicit JsonArray(std::string_view before) { std::cout << before << '['; }

    void add(const std::string& element)
    {
        std::cout << (std::exchange(isEmpty_, false) ? "" : ",") << element;
    }
    static void close(std::string_view after) { std::cout << ']' << after; }

private:
    bool isEmpty_ = true;
};

Cell placeFrom(std::string_view flag, std::string_view value, const Design& design)
{
    std::string_view rest = value;
    const auto row = parseNumber<int>(takeWord(rest, ", "));
    const auto col = parseNumber<int>(takeWord(rest, ", "));
    if (!row || !col || !rest.empty())
        throw Error(concat(flag, " takes ROW,COLUMN, such as 0,4; not \"", value, "\""));
    const Cell cell{*row, *col};
    if (!boardOf(design).contains(cell))
        throw Error(concat(flag, " ", cell, " is outside the grid of ", boardOf(design).size(),
                           "; both count from 0"));
    if (!isWalkable(design, cell))
        throw Error(concat(flag, " ", cell, " is a wall or a solid room"));
    return cell;
}

/// A maze's rooms and passages, or a level's nodes and links. `visit` gets each node and its links to later
/// ones.
void forEachNode(const Design& design, const std::function<void(Cell, const std::vector<Cell>&)>& visit)
{
    std::vector<Cell> linked;
    if (const auto* maze = std::get_if<Maze>(&design)) {
        for (const Cell cell : maze->bounds()) {
            const MazeRoom room = maze->room(cell.row, cell.col);
            linked.clear();
            for (const auto& next : {room.roomToEast(), room.roomToSouth()}) {
                if (next)
                    linked.push_back(*next);
            }
            if (!maze->isSolid(room))
                visit(room, linked);
        }
        return;
    }
    const NodeGraph graph(std::get<Level>(design));
    for (const Node& node : graph.nodes()) {
        linked.clear();
        for (const Direction way : {Direction::East, Direction::South}) {
            if (const Node* next = node.neighbor(way))
                linked.push_back(*next);
        }
        visit(node, linked);
    }
}

std::string_view severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

} // namespace

ExitStatus infoCommand(const Arguments& arguments, Progress progress)
{
    const Reading reading = readInput(arguments, progress);
    const Board& board = boardOf(reading.design);
    const auto* maze = std::get_if<Maze>(&reading.design);
    const Survey shape = survey(Network(reading.design, progress), {}, progress);

    struct Fact {
        std::string_view key;
        std::string json;
        std::string text = json;
    };
    const auto named = [](std::string_view key, std::string_view name) {
        return Fact{key, jsonOf(name), std::string(name)};
    };
    std::vector<Fact> facts{named("kind", maze != nullptr ? "maze" : "level"),
                            named("format", reading.format->id),
                            {"rows", toText(board.numRows())},
                            {"cols", toText(board.numCols())}};
    if (maze != nullptr) {
        facts.push_back({"passages", toText(shape.passages)});
    } else {
        std::int64_t floor = 0;
        for (const auto& level = std::get<Level>(reading.design); const Cell cell : level.bounds())
            floor += static_cast<int>(level.isFloor(cell));
        facts.push_back({"floor", toText(floor)});
    }
    facts.insert(facts.end(), {{"deadEnds", toText(shape.deadEnds)},
                               {"loops", toText(shape.loops)},
                               {"regions", toText(shape.regions)}});
    if (maze != nullptr && maze->origin()) {
        const Origin origin = maze->origin().value_or(Origin{});
        facts.insert(facts.end(), {named("algorithm", origin.algorithm), {"seed", toText(origin.seed)}});
        if (origin.mirroredLeftRight || origin.mirroredTopBottom)
            facts.push_back(named("mirror", !origin.mirroredTopBottom  ? "left-right"
                                            : origin.mirroredLeftRight ? "both"
                                                                       : "top-bottom"));
    }

    std::vector<std::string> lines;
    lines.reserve(facts.size());
    for (const Fact& fact : facts)
        lines.push_back(arguments.json
                            ? concat("\"", fact.key, "\":", fact.json)
                            : concat(fact.key == "deadEnds" ? "dead ends" : fact.key, ": ", fact.text));
    std::cout << (arguments.json ? concat("{", joined(lines, ","), "}") : joined(lines, "\n")) << '\n';
    return ExitStatus::Done;
}

ExitStatus graphCommand(const Arguments& arguments, Progress progress)
{
    const Design design = readInput(arguments, progress).design;
    if (!arguments.json) {
        std::int64_t nodes = 0;
        std::int64_t links = 0;
        forEachNode(design, [&](Cell node, const std::vector<Cell>& linked) {
            std::cout << toText(node) << (linked.empty() ? "" : " ->");
            for (const Cell next : linked)
                std::cout << ' ' << toText(next);
            std::cout << '\n';
            ++nodes;
            links += std::ssize(linked);
        });
        std::cout << concat(counted(nodes, "node"), ", ", counted(links, "link"), "\n");
        return ExitStatus::Done;
    }
    JsonArray nodes(R"({"nodes":)");
    forEachNode(design, [&nodes](Cell node, const std::vector<Cell>&) { nodes.add(jsonOf(node)); });
    JsonArray::close(",");
    JsonArray links(R"("links":)");
    forEachNode(design, [&links](Cell node, const std::vector<Cell>& linked) {
        for (const Cell next : linked)
            links.add(concat("[", jsonOf(node), ",", jsonOf(next), "]"));
    });
    JsonArray::close("}\n");
    return ExitStatus::Done;
}

ExitStatus solveCommand(const Arguments& arguments, Progress progress)
{
    const Solver& solver =
        arguments.algorithm.empty() ? *solvers().front() : solverNamed(arguments.algorithm);
    Design design = readInput(arguments, progress).design;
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
        JsonArray path(concat(R"({"length":)", length ? toText(*length) : "null", R"(,"path":)"));
        for (const Cell cell : solution.path)
            path.add(jsonOf(cell));
        JsonArray::close("}\n");
    } else {
        std::cout << (length ? counted(*length, "move") + ":" : "no path");
        for (const Cell cell : solution.path)
            std::cout << ' ' << toText(cell);
        std::cout << '\n';
    }
    return length ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

ExitStatus checkCommand(const Arguments& arguments, Progress progress)
{
    const Design design = readInput(arguments, progress).design;
    const std::vector<Problem> problems =
        analyse(design, rulesFor(design, arguments.game ? Use::FinishedGame : Use::Any), {}, progress)
            .problems;
    if (arguments.json) {
        JsonArray list(R"({"problems":)");
        for (const Problem& problem : problems) {
            const Cell place = problem.place.value_or(Cell{});
            list.add(concat(R"({"code":)", jsonOf(problem.code), R"(,"severity":)",
                            jsonOf(severityName(problem.severity)), R"(,"row":)", place.row, R"(,"col":)",
                            place.col, R"(,"message":)", jsonOf(problem.message), "}"));
        }
        JsonArray::close("}\n");
    } else {
        for (const Problem& problem : problems)
            std::cout << concat(severityName(problem.severity), ": ", problem.message, " [", problem.code,
                                "]\n");
        std::cout << (problems.empty() ? "no problems" : counted(std::ssize(problems), "problem")) << '\n';
    }
    return hasErrors(problems) ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace mazewright::cli
