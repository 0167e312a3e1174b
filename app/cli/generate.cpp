#include "app/cli/carving.h"
#include "app/cli/ends.h"
#include "app/cli/furnishing.h"
#include "app/cli/output.h"
#include "app/cli/shaping.h"
#include "core/convert/conversion.h"
#include "core/edit/entrances.h"
#include "core/generate/hall_placing.h"
#include "core/generate/shortfalls.h"
#include "core/generate/weaving.h"
#include "core/model/bridges.h"
#include "core/model/random.h"
#include "core/solve/survey.h"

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
    Output output;
};

Maze mazeToCarve(const Arguments& arguments, std::uint64_t seed, Progress progress)
{
    if (std::optional<Maze> shaped = arguments.shaping.blank(arguments.carving, seed, progress))
        return std::move(*shaped);
    return arguments.around.empty() ? arguments.carving.blank()
                                    : mazeOfRooms(Input{arguments.around}.read({}).design);
}

/// A goal in the corner may have most of the maze behind it, where nothing can be placed.
void moveGoalFarOff(Maze& maze, const Arguments& arguments, Progress progress)
{
    const bool isChosen = !arguments.ends.goals.empty() || !arguments.around.empty() ||
                          !arguments.difficulty.empty() || arguments.entrances || maze.fillsAnswer();
    if (const std::optional<Cell> start = maze.markers().start; start && !isChosen)
        setMarker(maze, &Markers::goals, {farthestFrom(Network(maze, progress), *start, progress).cell});
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    Target target =
        arguments.output.targetFor(arguments.furnishing.areGiven() ? blocks::entry : maze_file::entry);
    const Format* format = target.format;
    // One for both the shape and the picture, since Windows objects to a second.
    const auto application = format == nullptr ? startPainting() : nullptr;
    const std::uint64_t seed = arguments.carving.seed.value_or(freshSeed());
    Design design = mazeToCarve(arguments, seed, progress);
    arguments.ends.placeOn(design);
    Maze& maze = asMaze(design);
    // Refuses before the work, not after it.
    if (format != nullptr)
        checkOptions(target.options, *format, design);
    if (format != nullptr && !format->isForMazes())
        widenedSize(maze.size(), widthsFor(target.options));
    GenerateOptions options = arguments.carving.optionsFor(maze);
    options.seed = seed;
    options.braid = arguments.braid;
    options.bridges = arguments.bridges;
    options.halls = arguments.halls;
    options.difficulty = difficultyNamed(arguments.difficulty);
    generate(maze, options, progress);
    for (const std::string& shortfall : shortfallsOf(maze, options, progress))
        remark(shortfall);
    if (arguments.furnishing.areGiven())
        moveGoalFarOff(maze, arguments, progress);
    if (arguments.entrances && openEntrances(maze) > 0 && !hasEntrances(maze))
        remark("neither the start nor the goal is at an outer wall, so there is no entrance");
    if (arguments.title)
        maze.setTitle(*arguments.title);
    const bool losesShape = format != nullptr && ((!format->holds.solidRooms && hasSolidRooms(maze)) ||
                                                  (!format->holds.bridges && hasBridges(maze)));
    arguments.furnishing.apply(design, target, seed, Bypass::Wall, progress);
    arguments.output.write(design, target, losesShape ? Losses::Told : Losses::Untold, progress);
    if (!arguments.carving.seed && (format == nullptr || !format->holds.seed))
        remark(concat("seed ", options.seed));
    return ExitStatus::Done;
}

} // namespace

const Command entry{"generate", "Generate a maze", actionOf<Arguments, run>};

} // namespace mazewright::cli::generate_command
