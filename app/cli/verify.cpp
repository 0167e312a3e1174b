#include "app/cli/ends.h"
#include "app/cli/input.h"
#include "app/cli/marks_output.h"
#include "app/cli/wildcards.h"
#include "core/convert/conversion.h"
#include "core/lesson/maze_verdict.h"
#include "ui/classroom/class_report.h"
#include "ui/system/qt_text.h"

#include <iostream>

namespace mazewright::cli::verify_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        input.declareReading(options);
        options
            .text("FILE", "", files,
                  "Mazes; with --run, students' Maze.py files or a folder of them; with --trace, logs")
            ->required();
        options.json(json);
        options.text("--start", "R,C", start, "Where the backtracker is to start, or any (0,0)");
        options.text("--report", "FILE", report,
                     "Also write a table of the class: .csv, or .html with a page for each");
        options.text("--feedback", "FOLDER", feedback,
                     "Also write each student's page into a file of its own there");
        options.flag("--run", run, "Run each FILE with Python and with your rights, and check every part");
        for (CLI::Option* option :
             {options.number("--rows", program.size.rows, 1, ProgramOptions::longestSide,
                             "Of the maze that it makes (10)"),
              options.number("--cols", program.size.cols, 1, ProgramOptions::longestSide, "Likewise (10)"),
              options.seed(program.seed)
                  ->description("For Python's random numbers; without it, up to 60 are tried"),
              options.number("--time-limit", timeLimit, 1, 600, "For one run, in seconds (10)"),
              options.text("--python", "PROGRAM", python, "The Python to run it with"),
              options.flag("--log", log, "Also print what it printed")})
            option->needs("--run");
        options.flag("--trace", trace, "Each FILE is the log of a program in any language")
            ->excludes("--run");
        options.text("--maze", "FILE", input.file, "The maze that a solver's log is of")->needs("--trace");
        options
            .text("--algorithm", "NAME", algorithm,
                  "That a solver is to follow: bfs, dfs or astar (any of them)")
            ->needs("--trace");
    }

    Input input;
    std::vector<std::string> files;
    bool json = false;
    std::string start;
    std::string report;
    std::string feedback;
    bool run = false;
    ProgramOptions program;
    std::optional<int> timeLimit;
    std::string python;
    bool log = false;
    bool trace = false;
    std::string algorithm;
};

MarkingOptions optionsOf(const Arguments& arguments, Progress progress)
{
    MarkingOptions options{arguments.program};
    options.program.python = toQt(arguments.python);
    if (arguments.timeLimit)
        options.program.timeLimit = std::chrono::seconds(*arguments.timeLimit);
    options.log.first.isAny = arguments.start == "any";
    if (!arguments.start.empty() && !options.log.first.isAny)
        options.log.first.given = cellFrom("--start", arguments.start);
    options.program.first = options.log.first;
    if (!arguments.input.file.empty())
        options.log.maze = std::make_shared<const Design>(arguments.input.read(progress).design);
    if (!arguments.algorithm.empty())
        options.log.solver = &solverNamed(arguments.algorithm);
    return options;
}

QList<Submission> submissionsOf(const Arguments& arguments)
{
    const bool takesFolders = arguments.run || arguments.trace;
    QStringList paths;
    for (const std::string& file :
         withWildcardsExpanded(arguments.files, takesFolders ? Matching::FilesAndFolders : Matching::Files))
        paths << toQt(file);
    const QStringList students = studentsOf(paths);
    QList<Submission> submissions;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (takesFolders && QFileInfo(paths[index]).isDir() && paths.size() == 1)
            submissions = submissionsIn(paths[index]);
        else if (takesFolders && QFileInfo(paths[index]).isDir())
            submissions << workIn(paths[index]);
        else
            submissions.append({students[index], paths[index],
                                arguments.run ? Submission::Kind::Program : Submission::Kind::Log});
    }
    return submissions;
}

Marks markMaze(Input input, const std::string& file, FirstRoom first, Progress progress)
{
    input.file = file;
    try {
        return Marks::of("The maze", verifyMaze(mazeOfRooms(input.read(progress).design), progress, first));
    } catch (const Error&) {
        const Submission::Kind kind = kindOfFile(toQt(file));
        if (kind == Submission::Kind::Nothing)
            throw;
        throw Error(concat(file, " holds no maze; ",
                           kind == Submission::Kind::Log ? "to check it as a log, add --trace"
                                                         : "to run it as a program, add --run"));
    }
}

Marks markOne(const Arguments& arguments, const MarkingOptions& options, Marker& marker,
              const Submission& submission, Progress progress)
{
    const std::string file = submission.path.toStdString();
    if (!arguments.run && !arguments.trace)
        return markMaze(arguments.input, file, options.log.first, progress);
    if (submission.kind == Submission::Kind::Program && !arguments.run)
        throw Error(concat(file, " is a program; to run it, use --run"));
    if (submission.kind == Submission::Kind::Program)
        return marker.mark(submission, progress);
    return readNamed(file == "-" ? "<stdin>" : file, [&] {
        return file == "-" ? markLog(readStepLog(readAll(std::cin, 0, progress), "<stdin>", progress),
                                     options.log, progress)
                           : marker.mark(submission, progress);
    });
}

void printMarksOf(const Submission& submission, const Marks& marks, const Arguments& arguments)
{
    const std::string file = submission.path.toStdString();
    const WorkKind kind = !arguments.run && !arguments.trace             ? WorkKind::Maze
                          : submission.kind == Submission::Kind::Program ? WorkKind::Program
                                                                         : WorkKind::Log;
    arguments.json ? printMarksAsJson(file, marks, kind) : printMarksAsText(file, marks);
    std::cout << (arguments.log && !arguments.json ? marks.output : "") << std::flush;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    if (!arguments.report.empty())
        requireReportName(pathNamed(arguments.report));
    const bool writes = !arguments.report.empty() || !arguments.feedback.empty();
    // A process needs an application object as fonts do.
    if (arguments.run || writes)
        startPainting();
    const MarkingOptions options = optionsOf(arguments, progress);
    const QList<Submission> submissions = submissionsOf(arguments);
    const QFileInfo first(toQt(arguments.files.front()));
    Marker marker(options, first.isDir()             ? first.filePath()
                           : submissions.size() == 1 ? first.path()
                                                     : QDir::currentPath());

    ExitStatus worst = ExitStatus::Done;
    std::vector<MarkedWork> marked;
    for (const Submission& submission : submissions) {
        const std::string file = submission.path.toStdString();
        Marks marks;
        try {
            marks = markOne(arguments, options, marker, submission, progress);
            printMarksOf(submission, marks, arguments);
            worst = std::max(worst, marks.verdict().hasFailed() ? ExitStatus::AnswerIsNo : ExitStatus::Done);
        } catch (const PythonMissing& error) {
            throw Error(concat(error.what(), arguments.python.empty() ? ", or name one with --python" : ""));
        } catch (const Error& error) {
            // One bad file must not stop a class from being marked.
            if (submissions.size() == 1)
                throw;
            const std::string why = error.what();
            remark(why.find(file) == std::string::npos ? concat(file, ": ", why) : why);
            // The page is for the student, who has no use for the teacher's folders.
            marks = unmarked(Error(toQt(why)
                                       .replace(submission.path, QFileInfo(submission.path).fileName())
                                       .prepend(QStringLiteral("it cannot be read: "))
                                       .toStdString()));
            worst = ExitStatus::BadInput;
        }
        if (writes)
            marked.push_back({submission, std::move(marks)});
    }
    if (!arguments.report.empty())
        saveClassReport(pathNamed(arguments.report), marked, progress);
    if (!arguments.feedback.empty())
        saveFeedbackPages(pathNamed(arguments.feedback), marked, progress);
    return worst;
}

} // namespace

const Command entry{"verify", "Check students' mazes, programs or logs against the classroom assignment",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::verify_command
