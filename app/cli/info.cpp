#include "app/cli/console.h"
#include "app/cli/json.h"
#include "core/solve/survey.h"

namespace mazewright::cli {

ExitStatus infoCommand(const Arguments& arguments, Progress progress)
{
    const Reading reading = readInput(arguments, progress);
    const Board& board = boardOf(reading.design);
    const Survey shape = survey(Network(reading.design, progress), {}, progress);

    Json facts{{"kind", byKind(reading.design, "maze", "level")},
               {"format", reading.format->id},
               {"rows", board.numRows()},
               {"cols", board.numCols()}};
    match(
        reading.design, [&](const Maze&) { facts["passages"] = shape.passages; },
        [&](const Level& level) {
            facts["floor"] =
                std::ranges::count_if(level.bounds(), [&](Cell cell) { return level.isFloor(cell); });
        });
    facts.update({{"deadEnds", shape.deadEnds}, {"loops", shape.loops}, {"regions", shape.regions}});
    if (const auto* maze = std::get_if<Maze>(&reading.design); maze != nullptr && maze->origin()) {
        const Origin& origin = *maze->origin();
        facts.update({{"algorithm", origin.algorithm}, {"seed", origin.seed}});
        if (origin.mirroredLeftRight || origin.mirroredTopBottom)
            facts["mirror"] = !origin.mirroredTopBottom  ? "left-right"
                              : origin.mirroredLeftRight ? "both"
                                                         : "top-bottom";
    }

    if (arguments.json) {
        printJson(facts);
        return ExitStatus::Done;
    }
    for (const auto& [key, value] : facts.items())
        std::cout << (key == "deadEnds" ? "dead ends" : key) << ": "
                  << (value.is_string() ? value.get<std::string>() : value.dump()) << '\n';
    return ExitStatus::Done;
}

} // namespace mazewright::cli
