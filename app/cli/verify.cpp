#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/wildcards.h"
#include "core/convert/conversion.h"
#include "core/lesson/maze_verdict.h"
#include "ui/python/student_program.h"

namespace mazewright::cli::verify_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        input.declareReading(options);
        options.text("FILE", "", files, "Mazes, or with --run, students' Maze.py files")->required();
        options.json(json);
        options.flag("--run", run, "Run each FILE with Python and with your rights, and check every step");
        for (CLI::Option* option :
             {options.number("--rows", program.size.rows, 1, StudentProgram::longestSide,
                             "Of the maze that it makes (10)"),
              options.number("--cols", program.size.cols, 1, StudentProgram::longestSide, "Likewise (10)"),
              options.seed(program.seed)
                  ->description("For Python's random numbers; without it, up to 5 are tried"),
              options.number("--time-limit", timeLimit, 1, 600, "For one run, in seconds (10)"),
              options.text("--python", "PROGRAM", python, "The Python to run it with"),
              options.flag("--log", log, "Also print what it printed")})
            option->needs("--run");
    }

    Input input;
    std::vector<std::string> files;
    bool json = false;
    bool run = false;
    StudentProgram program;
    std::optional<int> timeLimit;
    std::string python;
    bool log = false;
};

StudentRun verifyFile(const Arguments& arguments, Progress progress)
{
    if (arguments.run) {
        StudentProgram program = arguments.program;
        program.path = QString::fromStdString(arguments.input.file);
        program.python = QString::fromStdString(arguments.python);
        program.timeLimit =
            arguments.timeLimit ? std::chrono::seconds(*arguments.timeLimit) : program.timeLimit;
        return runStudentProgram(program, progress);
    }
    try {
        return {verifyMaze(mazeOfRooms(arguments.input.read(progress).design), progress)};
    } catch (const Error&) {
        if (extensionOf(pathNamed(arguments.input.file)) != "py")
            throw;
        throw Error(concat(arguments.input.file, " holds no maze; to run it as a program, add --run"));
    }
}

void printAsJson(const StudentRun& run, const Arguments& arguments)
{
    const Verdict& verdict = run.verdict;
    Json json{{"backtracker", verdict.isBacktracker()},
              {"code", verdict.code},
              {"row", verdict.room ? Json(verdict.room->row) : Json()},
              {"col", verdict.room ? Json(verdict.room->col) : Json()},
              {"message", verdict.message},
              {"other", verdict.other ? Json{verdict.other->row, verdict.other->col} : Json()},
              {"file", arguments.input.file}};
    if (arguments.run) {
        json["line"] = verdict.line ? Json(verdict.line->number) : Json();
        json["source"] = verdict.line ? Json(verdict.line->file) : Json();
        json["seed"] = run.seed;
        json["rows"] = run.size.rows;
        json["cols"] = run.size.cols;
        json["log"] = run.log.toStdString();
    }
    printJson(json);
}

void printAsText(const StudentRun& run, const Arguments& arguments)
{
    const Verdict& verdict = run.verdict;
    std::cout << concat(arguments.input.file, verdict.isBacktracker() ? ": yes. " : ": no. ", verdict.message,
                        " [", verdict.code, "]\n");
    if (const auto& line = verdict.line)
        std::cout << concat("  ", line->file, ", line ", line->number, ", with seed ", run.seed, " on ",
                            run.size, ": ", line->text, "\n");
    if (arguments.log)
        std::cout << run.log.toStdString();
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    // A process needs an application object as fonts do.
    const auto application = arguments.run ? startPainting() : nullptr;
    ExitStatus worst = ExitStatus::Done;
    Arguments one = arguments;
    const std::vector<std::string> files = withWildcardsExpanded(arguments.files);
    for (const std::string& file : files) {
        one.input.file = file;
        try {
            const StudentRun result = verifyFile(one, progress);
            arguments.json ? printAsJson(result, one) : printAsText(result, one);
            std::cout.flush();
            worst =
                std::max(worst, result.verdict.isBacktracker() ? ExitStatus::Done : ExitStatus::AnswerIsNo);
        } catch (const PythonMissing& error) {
            throw Error(concat(error.what(), arguments.python.empty() ? ", or name one with --python" : ""));
        } catch (const Error& error) {
            // One bad file must not stop a class from being marked.
            if (files.size() == 1)
                throw;
            const std::string why = error.what();
            remark(why.find(file) == std::string::npos ? concat(file, ": ", why) : why);
            worst = ExitStatus::BadInput;
        }
    }
    return worst;
}

} // namespace

const Command entry{"verify", "Say whether the classroom backtracker could have made a maze",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::verify_command
