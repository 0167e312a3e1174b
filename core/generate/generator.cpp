#include "core/generate/generator.h"

#include "core/edit/dead_ends.h"
#include "core/generate/hall_placing.h"
#include "core/generate/hard_round.h"
#include "core/generate/locked_route.h"
#include "core/generate/rework.h"
#include "core/generate/run_length.h"
#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"
#include "core/generate/weaving.h"
#include "core/model/halls.h"

namespace mazewright {
namespace {

std::string ableGenerators()
{
    std::vector<std::string> able;
    for (const Generator* other : generators()) {
        if (other->shapes == Shapes::Any)
            able.emplace_back(other->id);
    }
    return joined(able, ", ");
}

[[noreturn]] void refuseShape(const Generator& generator)
{
    throw Error(concat(generator.title,
                       " builds on a whole, plain rectangle, so it cannot work round solid rooms, locks or "
                       "portals, in a selection or with the mirror on. These can: ",
                       ableGenerators()));
}

constexpr StepKind braidStep{"loop",
                             "The maze is carved. To make a loop, open the wall between {from} and {room}",
                             {},
                             {},
                             StepRole::Afterwards};
constexpr StepKind reworkStep{
    "rework",
    "The maze is carved. For its difficulty, change the wall between {from} and {room}",
    {},
    {},
    StepRole::Afterwards};

/// Makes a change to the carved maze, and records each wall that it has changed as a step.
void afterwards(Maze& maze, Recorder recorder, const StepKind& kind, const std::function<void()>& change)
{
    const std::optional<Maze> before = recorder.isOn() ? std::optional(maze) : std::nullopt;
    change();
    if (!before)
        return;
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        if (maze.isOpen(wall) == before->isOpen(wall))
            return;
        recorder.look(wall.first(),
                      Sides::only(maze.tiling().sideBetween(wall.first(), wall.second()).value()));
        recorder.toggle(wall);
        recorder.endStep(kind, wall.second());
    });
}

template <class Context>
GenerateReport carveIn(Context context, void (*carve)(Context&))
{
    carve(context);
    return {context.finish()};
}

/// Places halls and bridges. Returns all that the generator must work round, or nothing on a plain grid.
std::optional<Constraints> prepare(Maze& maze, const GenerateOptions& options, Rect area, Progress progress)
{
    const Generator& generator = *options.generator;
    checkBridges(maze, options);
    checkHalls(maze, options);
    const bool hasOrGetsBridges = options.bridges > 0 || !lastingBridges(maze, area).empty();
    if ((hasOrGetsBridges || options.halls > 0) && generator.shapes == Shapes::PlainRectangle)
        throw Error(concat(generator.title, " cannot work round ", hasOrGetsBridges ? "bridges" : "halls",
                           ". These can: ", ableGenerators()));
    const bool plain =
        !hasOrGetsBridges && options.halls == 0 && Constraints::areAbsent(maze, area, options.mirror);
    if (!plain && generator.shapes == Shapes::PlainRectangle)
        refuseShape(generator);

    setMarker(maze, &Markers::bridges, lastingBridges(maze, area));
    maze.setHallsWanted(area == maze.bounds() ? options.halls : std::max(options.halls, maze.hallsWanted()));
    if (plain)
        return std::nullopt;
    std::optional<HallLocks> halls;
    if (options.halls > 0) {
        placeHalls(maze, options, area, progress);
        halls.emplace(maze);
    }
    scatterBridges(maze, options, area, progress);
    return std::optional<Constraints>(std::in_place, maze, area, options.mirror, progress);
}

GenerateReport run(Maze& maze, const GenerateOptions& options, Recorder recorder, Progress progress)
{
    const Generator& generator = *options.generator;
    if (const auto reason = whyNotOn(generator, maze.tiling()))
        throw Error(concat(*reason, " These can: ", ableGenerators()));
    checkMirror(options.mirror, maze.tiling());
    const Rect area = options.area.value_or(maze.bounds()).intersected(maze.bounds());
    std::optional<Constraints> constraints = prepare(maze, options, area, progress);
    Constraints* const limits = constraints ? &*constraints : nullptr;
    const GenerateReport report =
        maze.tiling().isSquare()
            ? carveIn(SquareContext(maze, limits, options, recorder, progress), generator.carve.square)
            : carveIn(TiledContext(maze, limits, options, recorder, progress), generator.carve.tiled);

    const bool isHardAndRound = options.difficulty == Difficulty::Hard && isRound(maze.tiling().kind());
    if (isHardAndRound)
        afterwards(maze, recorder, reworkStep, [&] { recarveAsHardRoundMaze(maze, options, progress); });
    if (options.braid > 0)
        afterwards(maze, recorder, braidStep,
                   [&] { braid(maze, {options.braid, options.seed, area, options.mirror}, progress); });
    if (options.difficulty && !isHardAndRound)
        afterwards(maze, recorder, reworkStep, [&] {
            reworkTo(maze, EffortRange::of(*options.difficulty, maze), {options.seed, area, options.mirror},
                     progress);
        });
    // A seed says nothing about a maze that was steered by hand, or carved only in part.
    if (area != maze.bounds())
        maze.setBraidShare(std::max(maze.braidShare(), options.braid));
    else if (!options.choices.empty())
        maze.setBraidShare(options.braid);
    else
        maze.setOrigin(Origin{std::string(generator.id), options.seed, options.braid,
                              options.mirror.leftRight, options.mirror.topBottom,
                              options.difficulty ? toText(*options.difficulty) : "", options.bridges});
    return report;
}

} // namespace

const Generator& usualGeneratorFor(const Maze& maze)
{
    return hasLockedRoute(maze) ? decoys::entry : *generators().front();
}

std::optional<std::string> whyNotOn(const Generator& generator, const Tiling& tiling)
{
    if (tiling.isSquare() || generator.carve.tiled != nullptr)
        return std::nullopt;
    return concat(generator.title, " needs rows of square rooms, so it cannot carve a ", tiling.adjective(),
                  " maze.");
}

GenerateReport generate(Maze& maze, const GenerateOptions& options, Progress progress)
{
    return run(maze, options, {}, progress);
}

Recording recordGeneration(Maze& maze, const GenerateOptions& options, Progress progress,
                           GenerateReport* report)
{
    refuseIfTooLongToRecord(maze, options, progress);
    maze.clearVisited();
    TapeWriter writer(*options.generator, maze.tiling(), maze.countUnvisited());
    const GenerateReport outcome = run(maze, options, Recorder(writer), progress);
    if (report != nullptr)
        *report = outcome;
    return std::move(writer).finish();
}

CarvedRun CarvedRun::record(Maze maze, const GenerateOptions& options, Progress progress)
{
    GenerateReport report;
    auto recording = std::make_shared<const Recording>(recordGeneration(maze, options, progress, &report));
    return {options, std::move(recording), std::move(maze), report};
}

void Maze::generate(std::uint64_t seed, std::string_view algorithm)
{
    mazewright::generate(*this, {.generator = &generatorNamed(algorithm), .seed = seed});
}

void Maze::generate()
{
    generate(freshSeed());
}

} // namespace mazewright
