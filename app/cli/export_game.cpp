#include "app/cli/console.h"
#include "core/game/game_export.h"
#include "core/game/maze_to_game.h"
#include "core/model/random.h"

#include <iostream>

namespace mazewright::cli {

ExitStatus exportGameCommand(const Arguments& arguments, Progress progress)
{
    checkLevelName(arguments.name);
    const std::uint64_t seed = arguments.seed ? *arguments.seed : freshSeed();
    const GameExport prepared = prepareForGame(
        arguments.file.empty() ? generateGameLevel(seed) : readInput(arguments, progress).design);
    for (const std::string& note : prepared.notes)
        remark(note);
    for (const Problem& problem : prepared.problems)
        remark(concat(problem.severity, ": ", problem.message));
    if (hasErrors(prepared.problems) && !arguments.force) {
        remark("nothing was written; mend the errors, or add --force");
        return ExitStatus::AnswerIsNo;
    }

    const std::filesystem::path folder = pathNamed(arguments.output);
    const std::vector<OutputFile> files = gameFiles(prepared.level, arguments.name, folder);
    for (const OutputFile& file : files) {
        if (std::filesystem::exists(file.path) && !arguments.overwrite)
            throw Error(concat(nameOf(file.path), " exists already; add --overwrite to replace it"));
    }
    std::filesystem::create_directories(folder);
    saveFiles(files);
    if (arguments.file.empty())
        std::cout << concat("Generated a level from seed ", seed, ".\n");
    std::cout << concat("Put ", nameOf(files[0].path), " and ", nameOf(files[1].path),
                        " beside the game's run.py.\n", "Paste the class from ", nameOf(files[2].path),
                        " into its mazedata.py, as the comment there says.\n");
    return ExitStatus::Done;
}

} // namespace mazewright::cli
