#include "app/cli/console.h"
#include "core/game/arcade.h"
#include "core/game/game_export.h"
#include "core/game/game_folder.h"
#include "core/game/maze_to_game.h"
#include "core/model/random.h"
#include "core/model/words.h"

#include <iostream>

namespace mazewright::cli {
namespace {

struct NamedLevel {
    std::string name;
    GameExport prepared;
};

std::vector<NamedLevel> levelsFor(const Arguments& arguments, std::uint64_t seed, Progress progress)
{
    if (!arguments.file.empty()) {
        Design design = readInput(arguments, progress).design;
        if (arguments.install)
            adoptClassBeside(design, pathNamed(arguments.file));
        return {{arguments.name, prepareForGame(design)}};
    }
    std::vector<NamedLevel> levels;
    const auto generateLevel = arguments.style == "arcade" ? generateArcadeLevel : generateGameLevel;
    for (int number = 1; number <= arguments.count.value_or(1); ++number) {
        progress.report(number - 1, arguments.count.value_or(1));
        levels.push_back({arguments.count ? concat(arguments.name, number) : arguments.name,
                          prepareForGame(generateLevel(seed++))});
    }
    return levels;
}

void sayWhatWasGenerated(std::size_t count, std::uint64_t seed)
{
    std::cout << (count == 1 ? concat("Generated a level from seed ", seed, ".\n")
                             : concat("Generated ", count, " levels from seed ", seed, " on.\n"));
}

} // namespace

ExitStatus exportGameCommand(const Arguments& arguments, Progress progress)
{
    checkLevelName(arguments.name);
    const std::filesystem::path folder = pathNamed(arguments.output);
    std::optional<MazeDataChange> change;
    if (arguments.install)
        change.emplace(folder);

    const std::uint64_t seed = arguments.seed ? *arguments.seed : freshSeed();
    const std::vector<NamedLevel> levels = levelsFor(arguments, seed, progress);
    std::vector<OutputFile> files;
    for (const auto& [name, prepared] : levels) {
        const std::string prefix = arguments.count ? name + ": " : "";
        for (const std::string& note : prepared.notes)
            remark(prefix + note);
        for (const Problem& problem : prepared.problems)
            remark(concat(prefix, problem.severity, ": ", problem.message));
        if (hasErrors(prepared.problems) && !arguments.force) {
            remark("nothing was written; mend the errors, or add --force");
            return ExitStatus::AnswerIsNo;
        }
        std::ranges::copy(gameFiles(prepared.level, name, folder), std::back_inserter(files));
        if (change)
            change->describe(name, prepared.level, Listing::Entered);
    }

    if (change)
        std::erase_if(files, isWrittenAlready);
    for (const OutputFile& file : files) {
        if (std::filesystem::exists(file.path) && !arguments.overwrite)
            throw Error(concat(nameOf(file.path), " exists already; add --overwrite to replace it"));
    }
    if (change)
        change->addTo(files);
    std::filesystem::create_directories(folder);
    saveFiles(files);

    if (arguments.file.empty())
        sayWhatWasGenerated(levels.size(), seed);
    if (change) {
        std::cout << concat(change->isEmpty() ? "Nothing had to change in " : "Changed these lines of ",
                            nameOf(change->path()), change->isEmpty() ? ".\n" : ":\n",
                            changedLines(change->before(), change->after()));
        return ExitStatus::Done;
    }
    for (auto file = files.begin(); file != files.end(); file += 3) {
        std::cout << concat("Put ", nameOf(file[0].path), " and ", nameOf(file[1].path),
                            " beside the game's run.py.\n", "Paste the class from ", nameOf(file[2].path),
                            " into its mazedata.py, as the comment there says.\n");
    }
    return ExitStatus::Done;
}

} // namespace mazewright::cli
