#include "core/lesson/log_verdict.h"

#include "core/lesson/carving_verdict.h"
#include "core/lesson/search_verdict.h"
#include "core/model/words.h"

namespace mazewright {

namespace {

seen::Carving withColumnsFirst(seen::Carving carving)
{
    const auto turn = [](Cell& room) { std::swap(room.row, room.col); };
    for (seen::Event& event : carving.events) {
        if (auto* door = std::get_if<seen::Door>(&event)) {
            turn(door->first);
            turn(door->second);
        } else if (auto* back = std::get_if<seen::WentBack>(&event)) {
            turn(back->room);
        }
    }
    return carving;
}

} // namespace

Marks markLog(StepLog log, const LogOptions& options, Progress progress)
{
    Marks marks;
    std::shared_ptr<const Design> maze = options.maze;
    if (!log.isOfSolver() || !log.carving.empty()) {
        if (options.solver != nullptr && !log.isOfSolver())
            throw Error(R"(the log has no solver's steps, such as "maze: visit 0 0")");
        const seen::Carving carving{log.size.value(),
                                    std::move(log.carving),
                                    {seen::Ending::LogEnds, {}, log.file.line(log.lastLine)}};
        JudgedCarving judged = judgeCarving(carving, options.first);
        if (judged.verdict.hasFailed() &&
            judgeCarving(withColumnsFirst(carving), options.first).verdict.hasPassed())
            judged.verdict = {.code = "columns-first",
                              .message = "It is a right backtracker, but its log has each column before its "
                                         "row. Print the row, or y, first.",
                              .line = judged.verdict.line};
        marks = Marks::of("generate", std::move(judged.verdict));
        maze = std::make_shared<const Design>(designAfter(judged.course));
        marks.course = std::move(judged.course);
    }
    if (log.isOfSolver() && !marks.onAlgorithm.hasFailed()) {
        if (!maze)
            throw Error("this is a solver's log, which needs the maze that it solved");
        if (log.size && log.size != boardOf(*maze).size())
            throw Error(
                concat("the log is of a maze of ", *log.size, ", and this one is ", boardOf(*maze).size()));
        Marks searched = markSearch(log, maze, options.solver, progress);
        searched.checks.insert(searched.checks.begin(), marks.checks.begin(), marks.checks.end());
        marks = std::move(searched);
    }
    marks.size = marks.course.value().size;
    marks.source = std::move(log.file);
    return marks;
}

} // namespace mazewright
