#include "app/cli/console.h"
#include "app/cli/json.h"
#include "core/game/game_checks.h"
#include "core/game/game_folder.h"

namespace mazewright::cli {

ExitStatus checkCommand(const Arguments& arguments, Progress progress)
{
    Design design = readInput(arguments, progress).design;
    const auto levelClass = arguments.game ? adoptClass(design, pathNamed(arguments.file)) : std::nullopt;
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

} // namespace mazewright::cli
