#include "ui/python/student_program.h"

#include "core/model/words.h"
#include "ui/python/marking_script.h"
#include "ui/python/python.h"

#include <QFileInfo>

namespace mazewright {
namespace {

std::vector<PlannedRun> runsFor(const ProgramOptions& options)
{
    if (options.seed)
        return {{*options.seed, options.size}};
    // A square hides rows and columns that are mixed up.
    const Size oblong{options.size.rows,
                      options.size.cols + static_cast<int>(options.size.rows == options.size.cols)};
    std::vector<PlannedRun> runs{{1, options.size}, {2, options.size}, {3, oblong}};
    // With 60 mazes of 10 x 10, each set of neighbours comes up often enough to show one that is never
    // chosen, and a mistake that spoils one maze in ten is missed one time in five hundred.
    constexpr std::uint64_t lastSeed = 60;
    const Cell first = options.first.given.value_or(Cell{});
    const Size usual{std::max(10, first.row + 1), std::max(10, first.col + 1)};
    for (std::uint64_t seed = runs.size() + 1; seed <= lastSeed; ++seed)
        runs.push_back({seed, usual, false});
    return runs;
}

Check* checkNamed(std::vector<Check>& checks, std::string_view name)
{
    const auto check = std::ranges::find(checks, name, &Check::name);
    return check == checks.end() ? nullptr : &*check;
}

void showRun(Marks& marks, ScriptResult& watched, const ProgramRun& run, JudgedCarving judged)
{
    marks.onAlgorithm = std::move(judged.verdict);
    marks.course = std::move(judged.course);
    marks.source = watched.files[run.file];
    marks.seed = run.seed;
    marks.size = run.carving.size;
    marks.output = watched.output;
}

/// A method that is wrong by itself may be all that makes generate() go wrong.
Verdict verdictOnGenerate(const Marks& marks)
{
    Verdict verdict = marks.onAlgorithm;
    const auto cause = std::ranges::find_if(marks.checks, [](const Check& check) {
        return check.verdict.hasFailed() &&
               (check.name == "connectRooms" || check.name == "getUnvisitedNeighbors" ||
                check.name == "countUnvisited");
    });
    const bool isItsOwn =
        verdict.code == "queue" || verdict.code == "other-algorithm" || verdict.code == "other-start";
    if (!verdict.hasFailed() || cause == marks.checks.end() || isItsOwn)
        return verdict;
    return {Verdict::notJudged,
            concat("It goes wrong too, but that may follow from ", cause->name, ". Mend that first.")};
}

/// `watch` runs the program.
template <class Watch>
void markRuns(Marks& marks, const ProgramOptions& options, const Watch& watch)
{
    ScriptResult watched = watch(runsFor(options));
    std::vector<JudgedCarving> judged;
    for (auto run = watched.runs.begin();
         run != watched.runs.end() && (judged.empty() || !judged.back().verdict.hasFailed()); ++run)
        judged.push_back(judgeRun(*run, options.first));
    marks.runs = static_cast<int>(judged.size());

    std::vector<Check> added;
    if (judged.empty()) {
        marks.onAlgorithm = watched.checks.back().verdict;
    } else if (judged.size() == 1 || !judged.back().verdict.hasFailed()) {
        showRun(marks, watched, watched.runs.front(), judged.front());
    } else {
        // Once more and closely, for its lines and what it prints. A program with chance of its own may not
        // repeat it.
        const ProgramRun& failed = watched.runs[judged.size() - 1];
        showRun(marks, watched, failed, judged.back());
        ScriptResult again = watch({{failed.seed, failed.carving.size}});
        if (!again.runs.empty() && judgeRun(again.runs.front(), options.first).verdict.hasFailed())
            showRun(marks, again, again.runs.front(), judgeRun(again.runs.front(), options.first));
    }
    // The script's own check of generate() is about its name.
    if (const Check* named = checkNamed(watched.checks, "generate");
        named != nullptr && named->verdict.grade() == Grade::Remarked && marks.onAlgorithm.hasPassed())
        marks.onAlgorithm = {Verdict::remarked, marks.onAlgorithm.message + named->verdict.message};
    added.push_back({"generate", verdictOnGenerate(marks)});
    // It can choose only among the neighbours that it is given.
    const Check* looking = checkNamed(marks.checks, "getUnvisitedNeighbors");
    if (marks.onAlgorithm.hasPassed() && !options.seed &&
        (looking == nullptr || !looking->verdict.hasFailed()))
        added.push_back({"Random choice", verdictOnChoices(judged, marks.source)});

    marks.checks.insert(std::ranges::find(marks.checks, "print", &Check::name), added.begin(), added.end());
    if (Check* print = checkNamed(marks.checks, "print")) {
        const Check* stopped = checkNamed(watched.checks, "print");
        print->verdict = stopped != nullptr ? stopped->verdict : verdictOnPrint(print->verdict, watched.runs);
    }
    if (const Check* files = checkNamed(watched.checks, "writeToFile and load"))
        marks.checks.insert(std::ranges::find(marks.checks, "The file", &Check::name), *files);
}

} // namespace

QString pythonFor(const QString& folder, const ProgramOptions& options, Progress progress)
{
    const bool isNamed = !options.python.isEmpty();
    if (const std::optional<Python> python =
            isNamed ? tryPython(options.python, {}, progress) : findPython(folder, {}, progress))
        return python->program;
    throw PythonMissing(
        isNamed ? concat(options.python.toStdString(), " is not Python 3.8 or later, or cannot be started")
                : "Python 3.8 or later was not found; install it from python.org or your system's packages");
}

Marks markProgram(const QString& path, const QString& python, const ProgramOptions& options,
                  Progress progress)
{
    if (const QFileInfo file(path); !file.isFile() || !file.isReadable())
        throw Error(concat("cannot read ", path.toStdString()));
    if (std::max(options.size.rows, options.size.cols) > ProgramOptions::longestSide)
        throw Error(concat("a program is run on at most ", ProgramOptions::longestSide, " rooms a side"));
    ScriptResult tried = runMarkingScript(python, path, {}, options.timeLimit, progress);
    const Check* connecting = checkNamed(tried.checks, "connectRooms");
    const bool connectsWrongly = connecting != nullptr && connecting->verdict.hasFailed();
    const auto watch = [&](const std::vector<PlannedRun>& runs) {
        ScriptResult watched = runMarkingScript(python, path, runs, options.timeLimit, progress);
        // That fault has been told, and must not hide one in the order of the doors.
        for (ProgramRun& run : watched.runs)
            std::erase_if(run.carving.events, [&](const seen::Event& event) {
                return connectsWrongly && std::holds_alternative<seen::HalfDoor>(event);
            });
        return watched;
    };
    Marks marks{.checks = std::move(tried.checks), .seed = options.seed.value_or(1), .size = options.size};
    if (tried.isUsable) {
        markRuns(marks, options, watch);
    } else {
        marks.onAlgorithm = marks.checks.back().verdict;
        marks.output = std::move(tried.output);
    }
    return marks;
}

} // namespace mazewright
