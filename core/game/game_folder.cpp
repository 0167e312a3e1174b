#include "core/game/game_folder.h"

#include "core/disk/saving.h"
#include "core/game/level_name.h"
#include "core/game/level_search.h"
#include "core/io/tile_text.h"
#include "core/model/words.h"
#include "core/text/encoding.h"

namespace mazewright {
namespace {

namespace fs = std::filesystem;

fs::path wholePath(const fs::path& path)
{
    std::error_code unknown;
    const fs::path whole = fs::absolute(path.empty() ? "." : path, unknown).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

bool isPresent(const fs::path& path)
{
    std::error_code unknown;
    return fs::exists(path, unknown);
}

fs::path commonFolder(const fs::path& a, const fs::path& b)
{
    fs::path common;
    for (auto one = a.begin(), other = b.begin(); one != a.end() && other != b.end() && *one == *other;
         ++one, ++other)
        common /= *one;
    return common;
}

/// Where a project in that folder may keep its code.
std::vector<fs::path> codeFoldersOf(const fs::path& project)
{
    std::vector<fs::path> folders = foldersIn(project);
    std::ranges::copy(foldersIn(project / "src"), std::back_inserter(folders));
    std::erase_if(folders, [](const fs::path& folder) { return !hasMazeData(folder); });
    return folders;
}

std::vector<std::string> levelNamesInFile(const fs::path& mazeData)
{
    std::vector<std::string> names;
    try {
        const std::string source = readPythonFile(mazeData);
        for (const LevelName& name : levelNamesIn(statementsOf(source))) {
            if (isUtf8(name.path))
                names.push_back(name.path);
        }
    } catch (const Error&) {
        return {}; // Whoever asks for a class is told why.
    }
    return names;
}

bool namesFolder(const GameCode& code, const fs::path& folder)
{
    const std::string part = concat("/", nameOf(folder.filename()), "/");
    return std::ranges::any_of(code.strings, [&part](const std::string& text) {
        return concat("/", text, "/").find(part) != std::string::npos;
    });
}

/// How many of the code's paths lead from there to something other than a level, and how many to a level.
/// The latter count for less, since the game comes with unused code that names its levels.
std::pair<int, int> pathsFrom(const fs::path& folder, const GameCode& code)
{
    int others = 0;
    int levels = 0;
    for (const std::string& text : code.strings) {
        const std::string fixed = text.substr(0, text.find_first_of("{%"));
        if (fixed.find_first_not_of("./") == std::string::npos)
            continue;
        if (isPresent(folder / pathNamed(fixed)))
            ++(fixed.ends_with(".txt") ? levels : others);
        else if (isPresent(levelFileAt(folder, fixed)))
            ++levels;
    }
    return {others, levels};
}

void setMarkersOfClass(Level& level, std::optional<Markers> markers)
{
    if (!sourceOf(level))
        return;
    auto source = std::make_shared<detail::LevelSource>(*sourceOf(level));
    source->markersOfClass = std::move(markers);
    setSource(level, std::move(source));
}

} // namespace

GameFolder::GameFolder(fs::path codeFolder)
    : codeFolder_(std::move(codeFolder)),
      code_(readGameCode(codeFolder_)),
      levelNames_(levelNamesInFile(mazeData())),
      base_(findLevelBase(codeFolder_, code_, levelNames_).value_or(codeFolder_)),
      root_(codeFolder_.filename() == "src" ? codeFolder_.parent_path() : codeFolder_)
{
    const auto own = std::ranges::find_if(
        levelNames_, [this](const std::string& name) { return isPresent(fileOf(name)); });
    if (own != levelNames_.end()) {
        ownLevel_ = *own;
        root_ = commonFolder(root_, fileOf(ownLevel_));
    }
    if (code_.startScript)
        root_ = commonFolder(root_, *code_.startScript);
}

std::optional<GameFolder> GameFolder::around(const fs::path& folder)
{
    constexpr int mostStepsUp = 4; // From src/assets/levels/world1.
    const fs::path start = wholePath(folder);
    if (!isPresent(start))
        return std::nullopt;
    fs::path above = start;
    for (int steps = 0; steps <= mostStepsUp; ++steps) {
        if (hasMazeData(above))
            return GameFolder(above);
        // A game that merely lies next to the folder has nothing to do with it.
        std::vector<GameFolder> games;
        for (const fs::path& codeFolder : codeFoldersOf(above)) {
            if (GameFolder game(codeFolder); commonFolder(game.root_, start) == game.root_)
                games.push_back(std::move(game));
        }
        if (!games.empty())
            return likeliestOf(std::move(games));
        above = above.parent_path();
    }
    return std::nullopt;
}

GameFolder GameFolder::likeliestOf(std::vector<GameFolder> games)
{
    if (games.size() == 1)
        return std::move(games.front());
    const auto standing = [](const GameFolder& game) { return standingOf(game.codeFolder_); };
    std::ranges::stable_sort(games, std::greater(), standing);
    if (standing(games[0]) == standing(games[1]))
        games[0].code_.listDoubt = concat("it is not known whether the game reads ",
                                          nameOf(games[0].mazeData()), " or ", nameOf(games[1].mazeData()));
    return std::move(games.front());
}

std::optional<GameFolder> GameFolder::aroundLevel(const fs::path& levelFile)
{
    // Where the system ignores case, the game loads MAZE1.TXT too.
    return isSamePlace(levelFile, fs::path(levelFile).replace_extension(".txt"))
               ? around(levelFile.parent_path())
               : std::nullopt;
}

GameFolder GameFolder::at(const fs::path& folder)
{
    std::optional<GameFolder> game = around(folder);
    if (!game)
        throw Error(concat("cannot read ", nameOf(folder / mazeDataName),
                           ": there is none, and the folder is no part of a game that has one"));
    return std::move(*game);
}

fs::path GameFolder::workingFolder() const
{
    std::vector<fs::path> folders{code_.startScript.value_or(mazeData()).parent_path(), codeFolder_, root_};
    // A folder that the code names is reached from another.
    for (fs::path folder = base_; folder != root_ && folder.has_relative_path();
         folder = folder.parent_path()) {
        if (!namesFolder(code_, folder))
            folders.push_back(folder);
    }
    return *std::ranges::max_element(folders, {},
                                     [this](const fs::path& folder) { return pathsFrom(folder, code_); });
}

std::optional<std::string> GameFolder::nameOfLevel(const fs::path& levelFile) const
{
    const fs::path file = wholePath(levelFile);
    const auto isItsName = [&](const std::string& name) { return isSamePlace(fileOf(name), file); };
    if (const auto name = std::ranges::find_if(levelNames_, isItsName); name != levelNames_.end())
        return *name;
    const std::string name = concat(folderPartOf(ownLevel_), nameOf(file.stem()));
    return isSamePlace(fileOf(name).parent_path(), file.parent_path()) ? std::optional(name) : std::nullopt;
}

std::string GameFolder::nameToInstall(std::string_view stem) const
{
    const auto namesake = std::ranges::find_if(levelNames_, [&](const std::string& name) {
        return isSamePlace(fileOf(name), fileOf(concat(folderPartOf(name), stem)));
    });
    if (namesake != levelNames_.end() && isPresent(fileOf(*namesake)))
        return *namesake;
    const auto hasRotations = [this](const std::string& name) {
        return isPresent(rotationFileOf(fileOf(name)));
    };
    if (ownLevel_.empty() && code_.startScript) {
        throw Error(
            concat("it is not known where the game keeps its levels: ",
                   levelNames_.empty()
                       ? concat("no class in ", mazeDataName, " sets self.name to a plain name")
                       : concat("there is no ", levelNames_.front(), ".txt in or round ", nameOf(root_))));
    }
    if (!ownLevel_.empty() && std::ranges::none_of(levelNames_, hasRotations))
        throw Error(concat("it is not known where the game keeps its rotation files: there is none beside ",
                           nameOf(fileOf(ownLevel_))));
    return concat(folderPartOf(ownLevel_), stem);
}

fs::path GameFolder::fileOf(std::string_view levelName) const
{
    return levelFileAt(base_, levelName);
}

LevelClass GameFolder::classOf(const fs::path& levelFile) const
{
    const std::optional<std::string> name = nameOfLevel(levelFile);
    std::optional<LevelClass> found;
    try {
        // No class has an empty name, but one whose name is not understood may be the level's.
        found = findLevelClass(readPythonFile(mazeData()), name.value_or(""));
    } catch (const Error& error) {
        return {.doubt = error.what()};
    }
    if (!found) {
        return {.doubt =
                    name ? concat("no class in ", mazeDataName, " is named for it")
                         : concat("the game takes its levels from ", nameOf(fileOf(ownLevel_).parent_path())),
                .isMissing = true};
    }
    if (found->listDoubt.empty())
        found->listDoubt = code_.listDoubt;
    return *found;
}

int GameFolder::firstFreeNumber(std::string_view stem, int count) const
{
    int first = 1;
    for (int number = 1; number < first + count; ++number) {
        if (isPresent(fileOf(nameToInstall(concat(stem, number)))))
            first = number + 1;
    }
    return first;
}

std::optional<LevelClass> classOfLevel(const fs::path& levelFile)
{
    const std::optional<GameFolder> game = GameFolder::aroundLevel(levelFile);
    return game ? std::optional(game->classOf(levelFile)) : std::nullopt;
}

bool hasClass(const fs::path& levelFile)
{
    const std::optional<LevelClass> levelClass = classOfLevel(levelFile);
    return levelClass && !levelClass->isMissing;
}

std::optional<LevelClass> adoptClass(Design& design, const fs::path& levelFile)
{
    std::optional<LevelClass> levelClass =
        pacmanLevelIn(design) != nullptr ? classOfLevel(levelFile) : std::nullopt;
    if (levelClass && levelClass->setup) {
        Level& level = asLevel(design);
        const GameSetup& setup = *levelClass->setup;
        level.setMarkers({setup.start, level.markers().goals, setup.portals, setup.ghostBars});
        setMarkersOfClass(level, level.markers());
    }
    return levelClass;
}

void forgetClass(Level& level)
{
    setMarkersOfClass(level, std::nullopt);
}

} // namespace mazewright
