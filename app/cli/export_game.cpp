#include "app/cli/collections.h"
#include "app/cli/input.h"
#include "core/game/arcade.h"
#include "core/game/game_export.h"
#include "core/game/installation.h"
#include "core/game/maze_to_game.h"
#include "core/model/random.h"
#include "core/model/words.h"

#include <iostream>

namespace mazewright::cli::export_game_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        CLI::Option* file = input.declare(options)->required(false)->description(
            "A maze, a level or a collection; without it, a new level is generated");
        options.seed(seed)->excludes(file);
        options.text("--name", "NAME", name, "Letters, digits, _ and -")->required();
        options.text("-o,--output", "DIR", output, "The folder to write to")->required();
        options.text("--style", "STYLE", style, "Of a generated level: maze, or arcade for many small loops")
            ->check(CLI::IsMember({"maze", "arcade"}).description(""))
            ->excludes(file);
        constexpr int mostLevels = 1000;
        options.number("--count", count, 1, mostLevels, "Generate that many, named NAME1, NAME2 and so on")
            ->excludes(file);
        options.flag("--install", install, "Put the levels into the game that DIR is part of");
        options.flag("--force", force, "Write the level even if it has errors");
        options.flag("--overwrite", overwrite, "Replace files of the same name");
    }

    Input input;
    std::optional<std::uint64_t> seed;
    std::string name;
    std::string output;
    std::string style;
    std::optional<int> count;
    bool install = false;
    bool force = false;
    bool overwrite = false;
};

/// With what was done to each, and what is wrong with it.
std::vector<GameExport> exportsFor(const Arguments& arguments, std::uint64_t seed, Progress progress)
{
    if (namesCollection(pathNamed(arguments.input.file))) {
        std::vector<GameExport> exports;
        std::ranges::transform(CollectionInput(arguments.input.file).designs(progress),
                               std::back_inserter(exports), prepareForGame);
        return exports;
    }
    if (!arguments.input.file.empty()) {
        Design design = arguments.input.read(progress).design;
        if (arguments.install)
            adoptClass(design, pathNamed(arguments.input.file));
        return {prepareForGame(design)};
    }
    std::vector<GameExport> exports;
    const auto generateLevel = arguments.style == "arcade" ? generateArcadeLevel : generateGameLevel;
    for (int made = 0; made < arguments.count.value_or(1); ++made) {
        progress.report(made, arguments.count.value_or(1));
        exports.push_back(prepareForGame(generateLevel(seed++)));
    }
    return exports;
}

std::string shortNameOf(const std::filesystem::path& path)
{
    return nameOf(std::filesystem::proximate(path));
}

void refuseToReplace(const OutputFile& file, const Arguments& arguments)
{
    if (std::filesystem::exists(file.path) && !arguments.overwrite)
        throw Error(concat(shortNameOf(file.path), " exists already; add --overwrite to replace it"));
}

/// Returns what to tell the user.
std::string installLevels(const GameFolder& game, std::span<const NamedLevel> levels,
                          const Arguments& arguments)
{
    const Installation installation(game, levels);
    std::string report;
    for (const OutputFile& file : installation.files()) {
        if (isWrittenAlready(file))
            continue;
        refuseToReplace(file, arguments);
        report += concat("Wrote ", shortNameOf(file.path), ".\n");
    }
    const MazeDataChange change = installation.write();
    if (!installation.doubt().empty())
        remark(concat("warning: the game may never come to what was installed: ", installation.doubt()));
    if (change.isEmpty())
        return concat(report, "Nothing had to change in ", shortNameOf(change.path()), ".\n");
    return concat(report, "Changed these lines of ", shortNameOf(change.path()), ":\n",
                  changedLines(change.before(), change.after()));
}

/// Returns what to tell the user.
std::string exportLevels(std::span<const NamedLevel> levels, const Arguments& arguments)
{
    const std::filesystem::path folder = pathNamed(arguments.output);
    std::vector<OutputFile> files;
    std::string report;
    for (const auto& [name, level] : levels) {
        const std::vector<OutputFile> own = gameFiles(level, name, folder);
        files.insert(files.end(), own.begin(), own.end());
        report += concat("Put ", nameOf(own[0].path), " and ", nameOf(own[1].path),
                         " beside the game's run.py.\n", "Paste the class from ", nameOf(own[2].path),
                         " into its mazedata.py, as the comment there says.\n");
    }
    for (const OutputFile& file : files)
        refuseToReplace(file, arguments);
    std::filesystem::create_directories(folder);
    saveFiles(files);
    return report;
}

void sayWhatWasGenerated(std::size_t count, std::uint64_t seed)
{
    std::cout << (count == 1 ? concat("Generated a level from seed ", seed, ".\n")
                             : concat("Generated ", count, " levels from seed ", seed, " on.\n"));
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    checkLevelName(arguments.name);
    const std::optional<GameFolder> game =
        arguments.install ? std::optional(GameFolder::at(pathNamed(arguments.output))) : std::nullopt;

    const std::uint64_t seed = arguments.seed ? *arguments.seed : freshSeed();
    const bool isNumbered = arguments.count || namesCollection(pathNamed(arguments.input.file));
    std::vector<NamedLevel> levels;
    for (const GameExport& prepared : exportsFor(arguments, seed, progress)) {
        const std::string name = isNumbered ? concat(arguments.name, levels.size() + 1) : arguments.name;
        const std::string prefix = isNumbered ? name + ": " : "";
        for (const std::string& note : prepared.notes)
            remark(prefix + note);
        for (const Problem& problem : prepared.problems)
            remark(concat(prefix, problem.severity, ": ", problem.message));
        if (hasErrors(prepared.problems) && !arguments.force) {
            remark("nothing was written; mend the errors, or add --force");
            return ExitStatus::AnswerIsNo;
        }
        levels.push_back({name, prepared.level});
    }

    const std::string report =
        game ? installLevels(*game, levels, arguments) : exportLevels(levels, arguments);
    if (arguments.input.file.empty())
        sayWhatWasGenerated(levels.size(), seed);
    std::cout << report;
    return ExitStatus::Done;
}

} // namespace

const Command entry{"export-game", "Write levels for the pacmancode game, or install them in it",
                    actionOf<Arguments, run>};

} // namespace mazewright::cli::export_game_command
