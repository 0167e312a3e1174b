#include "app/cli/input.h"
#include "app/cli/json.h"
#include "core/model/bridges.h"

#include <mazewright/node_graph.h>

namespace mazewright::cli::graph_command {
namespace {

/// Gets each room or node, and its links to later ones.
using NodeVisit = std::function<void(Cell, const std::vector<Cell>&)>;

void forEachNode(const Maze& maze, const NodeVisit& visit)
{
    std::vector<Cell> linked;
    const Tiling& tiling = maze.tiling();
    const std::vector<Bridge>& bridges = maze.markers().bridges;
    for (const Cell here : maze.bounds()) {
        if (maze.isSolid(here))
            continue;
        linked.clear();
        for (const Side side : tiling.sidesOf(here)) {
            const Cell next = tiling.across(here, side);
            if (next < here || !maze.isPassage(tiling.wallAt(here, side)) || passesUnder(bridges, here, next))
                continue;
            linked.push_back(passesUnder(bridges, next, here) ? tiling.across(next, side) : next);
        }
        visit(here, linked);
    }
}

void forEachNode(const Level& level, const NodeVisit& visit)
{
    std::vector<Cell> linked;
    for (const NodeGraph graph(level); const Node& node : graph.nodes()) {
        linked.clear();
        for (const Direction way : {Direction::East, Direction::South}) {
            if (const Node* next = node.neighbor(way))
                linked.push_back(*next);
        }
        visit(node, linked);
    }
}

void forEachNode(const Design& design, const NodeVisit& visit)
{
    match(
        design, [&visit](const Maze& maze) { forEachNode(maze, visit); },
        [&visit](const Level& level) { forEachNode(level, visit); });
}

ExitStatus run(const Question& arguments, Progress progress)
{
    const Design design = arguments.input.read(progress).design;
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
    std::cout << R"({"nodes":[)";
    forEachNode(design, [list = CellList()](Cell node, const std::vector<Cell>&) mutable { list.add(node); });
    std::cout << R"(],"links":[)";
    forEachNode(design, [list = CellList()](Cell node, const std::vector<Cell>& linked) mutable {
        for (const Cell next : linked)
            list.add(node, next);
    });
    std::cout << "]}\n";
    return ExitStatus::Done;
}

} // namespace

const Command entry{"graph", "List a level's nodes and links, or a maze's rooms and passages",
                    actionOf<Question, run>};

} // namespace mazewright::cli::graph_command
