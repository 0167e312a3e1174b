#include "core/lesson/course.h"

#include "core/run/tape_writer.h"

namespace mazewright {
namespace {

constexpr Algorithm theirGenerator{"program", "The program's run", "", WorkingSet::Stack};
constexpr Algorithm theirSolver{"search", "The program's search", ""};

/// In the order of CourseStep::Kind.
constexpr std::array<StepKind, 4> theirSteps{{
    {"carve", "It opens the wall from {from} to {room}", {}, {}, StepRole::Choice},
    {"backtrack", "No unvisited neighbours at {from}: it goes back to {room}", {}, {}, StepRole::Backtrack},
    {"stack", "Its stack now holds {listed}", {}},
    {"visit", "It visits {room}", {}},
}};

StackChange impliedChange(const CourseStep& step, Cell from, std::size_t depth)
{
    using enum CourseStep::Kind;
    return {step.kind == Back ? depth - 1 : depth,
            step.kind == Carve ? std::vector{from} : std::vector<Cell>()};
}

} // namespace

std::shared_ptr<const Recording> recordingOf(const Course& course)
{
    Maze maze(course.searched ? 1 : course.size.rows, course.searched ? 1 : course.size.cols);
    const Tiling& tiling = course.searched ? tilingOf(*course.searched) : maze.tiling();
    TapeWriter tape(course.searched ? theirSolver : theirGenerator, tiling, tiling.roomCount());
    if (!course.searched)
        tape.visit(course.start);
    tape.begin(course.start, course.searched ? nullptr : &maze);

    Cell from = course.start;
    std::size_t depth = 0;
    for (const CourseStep& step : course.steps) {
        if (step.kind == CourseStep::Kind::Carve) {
            maze.markVisited(from);
            tape.look(from, maze.getUnvisitedNeighbors(from).sides);
            tape.toggle(tiling.wallBetween(from, step.room).value());
            maze.markVisited(step.room);
        }
        const StackChange change =
            course.hasOwnStack ? step.stack.value_or(StackChange{depth}) : impliedChange(step, from, depth);
        for (; depth > change.kept; --depth)
            tape.pop();
        for (const Cell room : change.added)
            tape.push(room);
        depth += change.added.size();
        tape.visit(step.room);
        tape.endStep(theirSteps.at(static_cast<std::size_t>(step.kind)), step.room);
        from = step.room;
    }
    return std::make_shared<const Recording>(std::move(tape).finish(course.path));
}

Design designAfter(const Course& course)
{
    if (course.searched)
        return *course.searched;
    Maze maze(course.size.rows, course.size.cols);
    Cell from = course.start;
    for (const CourseStep& step : course.steps) {
        if (step.kind == CourseStep::Kind::Carve)
            maze.connectRooms(from, step.room);
        from = step.room;
    }
    return maze;
}

} // namespace mazewright
