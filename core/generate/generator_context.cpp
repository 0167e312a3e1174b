#include "core/generate/generator_context.h"

#include "core/model/bridges.h"

namespace mazewright {
namespace {

constexpr StepKind islandStep{"island", "Nothing here leads to {room}: start again from there", {}};
constexpr StepKind joinStep{"join",
                            "Two parts are still apart: open the wall between {from} and {room}",
                            {},
                            {},
                            StepRole::Afterwards};

} // namespace

GeneratorContext::GeneratorContext(Maze& target, Constraints* constraints, const GenerateOptions& options,
                                   Recorder recorder, Progress progress)
    : maze(target),
      random(options.seed),
      record(recorder),
      constraints_(constraints),
      mirror_(options.mirror),
      progress_(progress),
      choices_(options.choices),
      mostSteps_(options.mostSteps),
      hasSideEffects_(constraints != nullptr || recorder.isOn())
{
    if (constraints == nullptr) {
        setInnerWalls(maze, false);
        maze.clearVisited();
    } else if (record.isOn()) {
        for (const Cell room : maze.bounds()) {
            if (!maze.isSolid(room) && !constraints->covers(room))
                record.visit(room);
        }
    }
    rooms_ = maze.countUnvisited();
}

void GeneratorContext::begin(Cell room)
{
    begun_ = true;
    record.begin(room, &maze);
}

std::optional<Cell> GeneratorContext::nextIsland(Cell preferred)
{
    if (constraints_ != nullptr)
        return constraints_->nextIsland();
    return begun_ ? std::nullopt : std::optional(preferred);
}

void GeneratorContext::islandStarted(Cell room)
{
    if (begun_)
        endStep(islandStep, room);
    else
        begin(room);
}

Side GeneratorContext::takeChoice(Cell room, Sides candidates)
{
    const Side choice = choices_.front();
    if (!candidates.contains(choice))
        throw Error(concat("that choice is no unvisited neighbour of ", room));
    choices_ = choices_.subspan(1);
    return choice;
}

void GeneratorContext::mirrorAndRecord(Cell from, Cell to)
{
    const Edge wall = maze.tiling().isSquare() ? Edge(Wall(from, directionBetween(from, to).value()))
                                               : maze.tiling().wallBetween(from, to).value();
    record.toggle(wall);
    for (const Edge image : mirror_.images(wall, maze.tiling())) {
        if (!maze.isOpen(image)) {
            maze.setOpen(image, true);
            record.toggle(image);
        }
    }
}

std::optional<Cell> GeneratorContext::beyondBridges(Cell room)
{
    // Bridges that were drawn by hand may lead round in a ring.
    std::vector<Cell> passed{room};
    for (;;) {
        std::vector<Cell> onward;
        for (const Direction side : allDirections) {
            const Cell beyond = passed.back().toward(side).toward(side);
            if (isBridge(maze, passed.back().toward(side)) && std::ranges::count(passed, beyond) == 0 &&
                constraints_->covers(beyond) && !mirror_.any())
                onward.push_back(beyond);
        }
        if (onward.empty())
            return passed.size() > 1 ? std::optional(passed.back()) : std::nullopt;
        passed.push_back(random.pick(onward));
    }
}

void GeneratorContext::recordVisit(Cell room)
{
    for (const Cell image : mirror_.images(room, maze.tiling())) {
        if (!maze.isSolid(image))
            record.visit(image);
    }
}

std::vector<Cell> GeneratorContext::visitGroupOf(Cell room)
{
    std::vector<Cell> others;
    if (constraints_ == nullptr)
        return others;
    for (Cell other = constraints_->nextInGroup(room); other != room;
         other = constraints_->nextInGroup(other)) {
        maze.markVisited(other);
        constraints_->noteVisit(other);
        others.push_back(other);
    }
    constraints_->noteVisit(room);
    return others;
}

void GeneratorContext::reportProgress() const
{
    if (mostSteps_ && steps_ > *mostSteps_)
        TapeWriter::refuseAsTooLong();
    const std::int64_t visited = rooms_ - maze.countUnvisited();
    progress_.report(visited > 0 && visited < rooms_ ? visited : steps_ / 2, rooms_);
}

std::int64_t GeneratorContext::finish()
{
    if (!begun_)
        begin();
    if (constraints_ == nullptr)
        return 0;
    return constraints_->joinTheRest(random, [this](Edge wall) {
        record.look(wall.first(),
                    Sides::only(maze.tiling().sideBetween(wall.first(), wall.second()).value()));
        record.toggle(wall);
        endStep(joinStep, wall.second());
    });
}

} // namespace mazewright
