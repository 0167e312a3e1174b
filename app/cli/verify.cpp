#include "app/cli/console.h"
#include "app/cli/json.h"
#include "core/convert/conversion.h"
#include "core/lesson/maze_verdict.h"
#include "ui/python/student_program.h"

#include <QGuiApplication>

namespace mazewright::cli {
namespace {

StudentRun verifyFile(const Arguments& arguments, Progress progress)
{
    if (arguments.run) {
        StudentProgram program{QString::fromStdString(arguments.file),
                               QString::fromStdString(arguments.python)};
        program.size = {arguments.rows.value_or(program.size.rows),
                        arguments.cols.value_or(program.size.cols)};
        program.seed = arguments.seed;
        program.timeLimit =
            arguments.timeLimit ? std::chrono::seconds(*arguments.timeLimit) : program.timeLimit;
        return runStudentProgram(program, progress);
    }
    try {
        return {verifyMaze(asMaze(mazeOfRooms(readInput(arguments, progress).design)), progress)};
    } catch (const Error&) {
        if (extensionOf(pathNamed(arguments.file)) != "py")
            throw;
        throw Error(concat(arguments.file, " holds no maze; to run it as a program, add --run"));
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
              {"file", arguments.file}};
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
    std::cout << concat(arguments.file, verdict.isBacktracker() ? ": yes. " : ": no. ", verdict.message, " [",
                        verdict.code, "]\n");
    if (const auto& line = verdict.line)
        std::cout << concat("  ", line->file, ", line ", line->number, ", with seed ", run.seed, " on ",
                            run.size, ": ", line->text, "\n");
    if (arguments.log)
        std::cout << run.log.toStdString();
}

} // namespace

ExitStatus verifyCommand(const Arguments& arguments, Progress progress)
{
    // A process needs an application object as fonts do.
    const auto application = arguments.run ? startPainting() : nullptr;
    ExitStatus worst = ExitStatus::Done;
    Arguments one = arguments;
    for (const std::string& file : arguments.files) {
        one.file = file;
        try {
            const StudentRun run = verifyFile(one, progress);
            arguments.json ? printAsJson(run, one) : printAsText(run, one);
            std::cout.flush();
            worst = std::max(worst, run.verdict.isBacktracker() ? ExitStatus::Done : ExitStatus::AnswerIsNo);
        } catch (const PythonMissing& error) {
            throw Error(concat(error.what(), arguments.python.empty() ? ", or name one with --python" : ""));
        } catch (const Error& error) {
            // One bad file must not stop a class from being marked.
            if (arguments.files.size() == 1)
                throw;
            const std::string why = error.what();
            remark(why.find(file) == std::string::npos ? concat(file, ": ", why) : why);
            worst = ExitStatus::BadInput;
        }
    }
    return worst;
}

} // namespace mazewright::cli
