#include "app/cli/input.h"
#include "app/cli/json.h"
#include "core/game/game_checks.h"
#include "core/game/game_folder.h"

namespace mazewright::cli::check_command {
namespace {

struct Arguments : Question {
    explicit Arguments(Options& options) : Question(options)
    {
        options.flag("--strict", strict, "Let a warning give exit status 1 too");
        options.flag("--game", game,
                     "Also what the finished pacmancode game needs, and FILE's class in its mazedata.py");
    }

    bool strict = false;
    bool game = false;
};

ExitStatus run(const Arguments& arguments, Progress progress)
{
    Design design = arguments.input.read(progress).design;
    const auto levelClass =
        arguments.game ? adoptClass(design, pathNamed(arguments.input.file)) : std::nullopt;
    const std::vector<Problem> problems =
        analyse(design, rulesFor(design, arguments.game ? Use::FinishedGame : Use::Any, levelClass), {},
                progress)
            .problems;
    if (arguments.json) {
        Json list = Json::array();
        for (const Problem& problem : problems) {
            const Cell place = problem.place.value_or(Cell{});
            list.push_back({{"code", problem.code},
                            {"severity", toText(problem.severity)},
                            {"row", place.row},
                            {"col", place.col},
                            {"message", problem.message}});
            for (const Cell cell : problem.trail)
                list.back()["path"].push_back({cell.row, cell.col});
        }
        printJson({{"problems", list}});
    } else {
        for (const Problem& problem : problems)
            std::cout << concat(problem.severity, ": ", problem.message, " [", problem.code, "]\n");
        std::cout << (problems.empty() ? "no problems" : counted(std::ssize(problems), "problem")) << '\n';
    }
    const bool fails = arguments.strict ? !problems.empty() : hasErrors(problems);
    return fails ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

const Command entry{"check", "List what is wrong with a maze or a level", actionOf<Arguments, run>};

} // namespace mazewright::cli::check_command
