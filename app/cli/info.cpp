#include "app/cli/collections.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "core/legend/symbols.h"
#include "core/model/bridges.h"
#include "core/model/halls.h"
#include "core/solve/effort.h"
#include "core/solve/keys.h"
#include "core/solve/route.h"
#include "core/solve/survey.h"
#include "core/text/encoding.h"
#include "ui/import/picture_file.h"

namespace mazewright::cli::info_command {
namespace {

void addPlaces(const Design& design, Json& facts)
{
    const Markers& markers = boardOf(design).markers();
    Route route = routeOf(design);
    if (route.assumed)
        route = {markers.start, markers.goals};
    const auto placeOf = [](Cell cell) { return Json{cell.row, cell.col}; };
    facts["start"] = route.start ? placeOf(*route.start) : Json();
    facts["goals"] = Json::array();
    std::ranges::transform(route.goals, std::back_inserter(facts["goals"]), placeOf);

    facts["items"] = Json::object();
    if (const Level* level = levelIn(design)) {
        for (const ItemCount& item : countItems(*level, countTiles(*level)))
            facts["items"][printable(item.name)] = item.count;
        if (const std::string& legend = level->dialect().legend.name; !legend.empty())
            facts["legend"] = printable(legend);
    }
    if (const int levels = levelInFile(design).count; levels > 1)
        facts["levels"] = levels;
}

void addRooms(const Maze& maze, Json& facts)
{
    facts["rooms"] = countRooms(maze);
    if (wantsHalls(maze))
        facts["halls"] = countHalls(maze).halls;
    for (const Bridge& bridge : maze.markers().bridges)
        facts["bridges"].push_back({bridge.room.row, bridge.room.col, toText(bridge.over)});
}

/// A level with no ends of its own has none, and the modelled person knows nothing of keys.
void addChallenge(const Design& design, const Network& network, Json& facts, Progress progress)
{
    const Route route = routeOf(design);
    const auto effort = (route.assumed && !isMaze(design)) || hasDoors(design)
                            ? std::nullopt
                            : GreedyWalker(network, route).effort(progress);
    facts["effort"] = effort ? Json(*effort) : Json();
    facts["decoys"] = effort ? Json(decoysAlong(network, shortestWay(design, progress)).count) : Json();
}

ExitStatus run(const Question& arguments, Progress progress)
{
    if (namesCollection(pathNamed(arguments.input.file))) {
        describeCollection(CollectionInput(arguments.input.file), arguments.json);
        return ExitStatus::Done;
    }
    const Reading reading = arguments.input.read(progress);
    const Board& board = boardOf(reading.design);
    const Network network(reading.design, progress);
    const Survey shape = survey(network, {}, progress);

    Json facts{{"kind", byKind(reading.design, "maze", "level")},
               {"format", namesImage(pathNamed(arguments.input.file)) ? "picture" : reading.format->id},
               {"rows", board.numRows()},
               {"cols", board.numCols()}};
    match(
        reading.design, [&](const Maze&) { facts["passages"] = shape.passages; },
        [&](const Level& level) {
            facts["floor"] =
                std::ranges::count_if(level.bounds(), [&](Cell cell) { return level.isFloor(cell); });
        });
    facts.update({{"deadEnds", shape.deadEnds}, {"loops", shape.loops}, {"regions", shape.regions}});
    if (const Maze* maze = mazeIn(reading.design); maze != nullptr && maze->origin()) {
        const Origin& origin = *maze->origin();
        facts.update({{"algorithm", origin.algorithm}, {"seed", origin.seed}});
        if (!origin.difficulty.empty())
            facts["difficulty"] = printable(origin.difficulty);
        if (origin.mirroredLeftRight || origin.mirroredTopBottom)
            facts["mirror"] = !origin.mirroredTopBottom  ? "left-right"
                              : origin.mirroredLeftRight ? "both"
                                                         : "top-bottom";
    }

    addPlaces(reading.design, facts);
    facts["grid"] = board.tiling().kind().id;
    if (const Maze* maze = mazeIn(reading.design))
        addRooms(*maze, facts);

    addChallenge(reading.design, network, facts, progress);
    if (const std::string title = titleOf(reading.design); !title.empty())
        facts["title"] = printable(title);

    if (arguments.json) {
        if (isMaze(reading.design) && !hasBridges(reading.design))
            facts["bridges"] = Json::array();
        printJson(facts);
        return ExitStatus::Done;
    }
    for (const auto& [key, value] : facts.items())
        std::cout << (key == "deadEnds" ? "dead ends" : key) << ": "
                  << (value.is_string() ? value.get<std::string>() : value.dump()) << '\n';
    return ExitStatus::Done;
}

} // namespace

const Command entry{"info", "Count a file's rooms, dead ends, loops and regions", actionOf<Question, run>};

} // namespace mazewright::cli::info_command
