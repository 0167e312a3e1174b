#include "app/cli/carving.h"
#include "app/cli/ends.h"
#include "app/cli/furnishing.h"
#include "app/cli/output.h"
#include "app/cli/shaping.h"
#include "core/collection/collection_folder.h"
#include "core/collection/level_set.h"
#include "core/convert/conversion.h"
#include "core/edit/entrances.h"
#include "core/generate/hall_placing.h"
#include "core/generate/shortfalls.h"
#include "core/generate/weaving.h"
#include "core/io/writing.h"
#include "core/model/bridges.h"
#include "core/model/random.h"

#include <set>

namespace mazewright::cli::generate_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        carving.declare(options);
        options.number("--braid", braid, 0.0, 1.0, "The share of dead ends to open (0)");
        options.number("--bridges", bridges, 0.0, mostBridges, "The share of rooms that are bridges (0)");
        options.number("--halls", halls, 0, mostHalls, "Open halls, which the corridors join (0)");
        shaping.declare(options);
        options
            .text("--around", "FILE", around,
                  "Keep that maze's shape, locks and markers, and fill in the rest")
            ->excludes("--grid", "--outline", "--rows", "--cols", "--mask", "--text", "--shape", "--reveal",
                       "--reveal-text");
        options.text("--difficulty", "WORD", difficulty, "For its size: easy, medium or hard")
            ->check(CLI::IsMember({"easy", "medium", "hard"}).description(""));
        ends.declare(options);
        options.entrances(entrances);
        options.title(title);
        furnishing.declare(options);
        options.number("--count", count, 1, static_cast<int>(Collection::mostMembers),
                       "With -o X.mazes: so many, each with a longer solution than the last");
        output.declare(options);
    }

    CarvingArguments carving;
    double braid = 0;
    double bridges = 0;
    int halls = 0;
    ShapingArguments shaping;
    std::string around;
    std::string difficulty;
    EndsArguments ends;
    bool entrances = false;
    std::optional<std::string> title;
    FurnishingArguments furnishing;
    std::optional<int> count;
    Output output;
};

Maze mazeToCarve(const Arguments& arguments, std::uint64_t seed, Progress progress)
{
    if (std::optional<Maze> shaped = arguments.shaping.blank(arguments.carving, seed, progress))
        return std::move(*shaped);
    return arguments.around.empty() ? arguments.carving.blank()
                                    : mazeOfRooms(Input{arguments.around}.read({}).design);
}

struct Carved {
    Design design;
    std::vector<std::string> remarks;
    bool losesShape = false; ///< Whether the format lacks something that was asked for.
};

/// The maze, or with keys or items the level, that `target` is then to be written from.
Carved carve(const Arguments& arguments, Target& target, std::uint64_t seed, Progress progress)
{
    const Format* format = target.format;
    Carved carved{mazeToCarve(arguments, seed, progress)};
    arguments.ends.placeOn(carved.design);
    Maze& maze = asMaze(carved.design);
    // Refuses before the work, not after it.
    if (format != nullptr)
        checkOptions(target.options, *format, carved.design);
    if (format != nullptr && !format->isForMazes())
        widenedSize(maze.size(), widthsFor(target.options));
    GenerateOptions options = arguments.carving.optionsFor(maze);
    options.seed = seed;
    options.braid = arguments.braid;
    options.bridges = arguments.bridges;
    options.halls = arguments.halls;
    options.difficulty = difficultyNamed(arguments.difficulty);
    generate(maze, options, progress);
    carved.remarks = shortfallsOf(maze, options, progress);

    const bool isGoalChosen = !arguments.ends.goals.empty() || !arguments.around.empty() ||
                              options.difficulty || arguments.entrances || maze.fillsAnswer();
    if (arguments.furnishing.areGiven() && !isGoalChosen)
        moveGoalFarOff(maze, progress);
    if (arguments.entrances && openEntrances(maze) > 0 && !hasEntrances(maze))
        carved.remarks.emplace_back(
            "neither the start nor the goal is at an outer wall, so there is no entrance");
    if (arguments.title)
        maze.setTitle(*arguments.title);
    carved.losesShape = format != nullptr && ((!format->holds.solidRooms && hasSolidRooms(maze)) ||
                                              (!format->holds.bridges && hasBridges(maze)));
    std::ranges::move(arguments.furnishing.apply(carved.design, target, seed, Bypass::Wall, progress),
                      std::back_inserter(carved.remarks));
    return carved;
}

Target targetOf(const Arguments& arguments, const Output& output)
{
    return output.targetFor(arguments.furnishing.areGiven() ? blocks::entry : maze_file::entry);
}

/// Its members are levels where the options choose a legend or plain blocks. Any other format is its export.
void generateSet(const Arguments& arguments, std::uint64_t seed, Progress progress)
{
    Output output = arguments.output;
    output.file.clear();
    const Target target = targetOf(arguments, output);
    const bool makesLevels = target.format->spelling == Spelling::InText;
    // More are carved than are kept, and only what was remarked of those that are kept is told.
    std::vector<Carved> remarked;
    const auto make = [&](Size, std::uint64_t own) {
        Target rest = target;
        Carved carved = carve(arguments, rest, own, progress);
        if (makesLevels)
            carved.design =
                Design(DesignWriter(carved.design, *rest.format, rest.options, progress).written());
        if (!carved.remarks.empty())
            remarked.push_back(carved);
        return std::move(carved.design);
    };
    const Size rooms = arguments.carving.blank().size();
    const MadeLevels made =
        makeRisingLevels(make, {arguments.count.value_or(1), rooms, rooms, seed}, progress);

    std::set<std::string> remarks;
    for (const Carved& carved : remarked) {
        if (std::ranges::count(made.designs, carved.design) > 0)
            remarks.insert(carved.remarks.begin(), carved.remarks.end());
    }
    std::ranges::for_each(remarks, remark);

    const WriteOptions& options = target.options;
    Collection collection{.kind = CollectionKind::Levels};
    collection.recipe = {.rooms = rooms,
                         .braid = arguments.braid,
                         .halls = arguments.halls,
                         .keys = arguments.furnishing.keys,
                         .items = arguments.furnishing.scatter,
                         .corridor = options.corridor,
                         .thickness = options.thickness,
                         .pitch = options.pitch};
    if (!arguments.carving.algorithm.empty())
        collection.recipe.algorithm = arguments.carving.algorithm;
    if (const Level* level = levelIn(made.designs.front()))
        collection.legend = level->dialect().legend;
    if (!makesLevels && target.format != &maze_file::entry)
        collection.exporting = {std::string(target.format->id),
                                collection.legend
                                    ? WriteOptions{.symbols = options.symbols, .tileSize = options.tileSize}
                                    : options};

    const CollectionFolder folder(pathNamed(arguments.output.file));
    for (std::filesystem::path& file : folder.add(made.designs, 1, progress))
        collection.members.push_back({std::move(file)});
    folder.save(collection);
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const std::uint64_t seed = arguments.carving.seed.value_or(freshSeed());
    bool keepsSeed = false;
    if (namesCollection(pathNamed(arguments.output.file))) {
        generateSet(arguments, seed, progress);
    } else if (arguments.count) {
        throw Error("--count makes a collection; name one with -o X.mazes");
    } else {
        Target target = targetOf(arguments, arguments.output);
        const Carved carved = carve(arguments, target, seed, progress);
        std::ranges::for_each(carved.remarks, remark);
        arguments.output.write(carved.design, target, carved.losesShape ? Losses::Told : Losses::Untold,
                               progress);
        keepsSeed = target.format != nullptr && target.format->holds.seed;
    }
    if (!arguments.carving.seed && !keepsSeed)
        remark(concat("seed ", seed));
    return ExitStatus::Done;
}

} // namespace

const Command entry{"generate", "Generate a maze", actionOf<Arguments, run>};

} // namespace mazewright::cli::generate_command
