#include "app/cli/collections.h"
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

struct Finding {
    std::string file; ///< Of a collection's member.
    Problem problem;
};

std::vector<Finding> findingsOfCollection(const Arguments& arguments, Progress progress)
{
    CollectionInput input(arguments.input.file);
    Collection& collection = input.collection;
    collection.recipe.isArcade = collection.recipe.isArcade || arguments.game;
    std::vector<Finding> findings;
    for (auto& [row, problem] : problemsOfAll(collection, {}, progress)) {
        const std::filesystem::path& file =
            row < 0 ? collection.legendFile : collection.members[static_cast<std::size_t>(row)].file;
        findings.push_back({input.folder.listedName(file), std::move(problem)});
    }
    return findings;
}

std::vector<Finding> findingsOfFile(const Arguments& arguments, Progress progress)
{
    Design design = arguments.input.read(progress).design;
    const auto levelClass =
        arguments.game ? adoptClass(design, pathNamed(arguments.input.file)) : std::nullopt;
    const Rules rules = rulesFor(design, arguments.game ? Use::FinishedGame : Use::Any, levelClass);
    std::vector<Finding> findings;
    for (Problem& problem : analyse(design, rules, {}, progress).problems)
        findings.push_back({{}, std::move(problem)});
    return findings;
}

Json jsonOf(const Finding& finding)
{
    const Problem& problem = finding.problem;
    const Cell place = problem.place.value_or(Cell{});
    Json json{{"code", problem.code},
              {"severity", toText(problem.severity)},
              {"row", place.row},
              {"col", place.col},
              {"message", problem.message}};
    for (const Cell cell : problem.trail)
        json["path"].push_back({cell.row, cell.col});
    if (!finding.file.empty())
        json["file"] = finding.file;
    return json;
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const std::vector<Finding> findings = namesCollection(pathNamed(arguments.input.file))
                                              ? findingsOfCollection(arguments, progress)
                                              : findingsOfFile(arguments, progress);
    if (arguments.json) {
        Json list = Json::array();
        std::ranges::transform(findings, std::back_inserter(list), jsonOf);
        printJson({{"problems", list}});
    } else {
        for (const auto& [file, problem] : findings)
            std::cout << concat(file, file.empty() ? "" : ": ", problem.severity, ": ", problem.message, " [",
                                problem.code, "]\n");
        std::cout << (findings.empty() ? "no problems" : counted(std::ssize(findings), "problem")) << '\n';
    }
    const bool fails = std::ranges::any_of(findings, [&arguments](const Finding& finding) {
        return arguments.strict || finding.problem.severity == Severity::Error;
    });
    return fails ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

const Command entry{"check", "List what is wrong with a maze or a level", actionOf<Arguments, run>};

} // namespace mazewright::cli::check_command
