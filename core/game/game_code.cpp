#include "core/game/game_code.h"

#include "core/disk/saving.h"
#include "core/game/level_list.h"
#include "core/game/maze_data.h"
#include "core/model/words.h"
#include "core/text/encoding.h"

#include <mazewright/error.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

namespace mazewright {
namespace {

namespace fs = std::filesystem;

template <class Wanted>
std::vector<fs::path> entriesIn(const fs::path& folder, Wanted isWanted)
{
    std::vector<fs::path> paths;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        if (isWanted(*entry))
            paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

struct Script {
    fs::path file;
    std::string source;

    [[nodiscard]] bool has(std::string_view text) const { return source.find(text) != std::string::npos; }
};

std::vector<Script> scriptsIn(const fs::path& folder)
{
    const auto isScript = [](const fs::directory_entry& entry) { return entry.path().extension() == ".py"; };
    std::vector<Script> scripts;
    for (const fs::path& file : entriesIn(folder, isScript)) {
        try {
            scripts.push_back({file, readPythonFile(file)});
        } catch (const Error&) {
            continue;
        }
    }
    return scripts;
}

/// How sure it is that a script starts the game, from least to most.
enum class StartEvidence : std::uint8_t { None, NamedRun, StartsController, NamedMain, NamedAndGuarded };

StartEvidence startEvidenceOf(const Script& script)
{
    const bool isRun = script.file.stem() == "run";
    const bool isMain = script.file.stem() == "main" || script.file.stem() == "__main__";
    if (script.has("__main__") && (isRun || isMain))
        return StartEvidence::NamedAndGuarded;
    if (isMain)
        return StartEvidence::NamedMain;
    if (script.has("GameController()"))
        return StartEvidence::StartsController;
    return isRun ? StartEvidence::NamedRun : StartEvidence::None;
}

/// Beside mazedata.py, or in a folder above if it names the one below, as `from src.game import` does.
std::optional<fs::path> findStartScript(const fs::path& codeFolder)
{
    constexpr int mostFolders = 3; // main.py, with src/pacman/mazedata.py.
    std::optional<fs::path> best;
    StartEvidence bestEvidence = StartEvidence::None;
    fs::path folder = codeFolder;
    for (int tried = 0; tried < mostFolders && bestEvidence != StartEvidence::NamedAndGuarded; ++tried) {
        for (const Script& script : scriptsIn(folder)) {
            const bool belongs = folder == codeFolder || script.has(nameOf(codeFolder.filename()));
            if (const StartEvidence evidence = startEvidenceOf(script); belongs && evidence > bestEvidence) {
                best = script.file;
                bestEvidence = evidence;
            }
        }
        folder = folder.parent_path();
    }
    return best;
}

/// Strings with only commas or slashes between them make one path, which ends at a file's name.
void addStrings(const PythonStatement& statement, std::set<std::string>& strings)
{
    std::string path;
    for (const PythonToken token : statement.tokens) {
        const bool isString = isPythonString(token);
        if (isString)
            path += concat(path.empty() ? "" : "/", pathInString(token));
        const bool endsPath = isString ? pathNamed(path).has_extension() : token != "," && token != "/";
        if (endsPath && !path.empty())
            strings.insert(std::exchange(path, {}));
    }
    if (!path.empty())
        strings.insert(path);
}

void readScript(const Script& script, GameCode& code)
{
    if (!isUtf8(script.source))
        return;
    try {
        for (const PythonStatement& statement : statementsOf(script.source)) {
            addStrings(statement, code.strings);
            if (code.listDoubt.empty() && script.file.filename() != mazeDataName &&
                meddlesWithLevelList(statement))
                code.listDoubt = concat("line ", statement.line, " of ", nameOf(script.file.filename()),
                                        " picks or changes levels in a way that Mazewright does not follow");
        }
    } catch (const ReadError&) {
        return; // Python would not take it either.
    }
}

} // namespace

GameCode readGameCode(const fs::path& codeFolder)
{
    GameCode code{findStartScript(codeFolder)};
    const std::set<fs::path> homes{codeFolder,
                                   code.startScript ? code.startScript->parent_path() : codeFolder};
    std::set<fs::path> folders = homes;
    for (const fs::path& home : homes) {
        for (const fs::path& folder : foldersIn(home)) {
            if (!hasMazeData(folder))
                folders.insert(folder);
        }
    }
    for (const fs::path& folder : folders) {
        for (const Script& script : scriptsIn(folder))
            readScript(script, code);
    }
    return code;
}

Standing standingOf(const fs::path& codeFolder)
{
    const std::string name = nameOf(codeFolder.filename());
    const auto namesIt = [&name](const Script& script) {
        return std::ranges::any_of(std::array{"from ", "import ", "\"", "'"},
                                   [&](const char* lead) { return script.has(lead + name); });
    };
    return {std::ranges::any_of(scriptsIn(codeFolder.parent_path()), namesIt), scriptsIn(codeFolder).size()};
}

std::string readPythonFile(const fs::path& file)
{
    // The game's own mazedata.py is 2 KiB, and a class adds half of one.
    constexpr std::uintmax_t mostBytes = 4U << 20U;
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (failure)
        throw Error(concat("cannot read ", nameOf(file), ": ", failure.message()));
    if (size > mostBytes)
        throw Error(concat(nameOf(file), " is larger than the limit of ", mostBytes >> 20U, " MiB"));
    std::ifstream in(file, std::ios::binary);
    if (!in)
        throw Error(concat("cannot read ", nameOf(file), ": ", std::generic_category().message(errno)));
    return {std::istreambuf_iterator<char>(in), {}};
}

bool hasMazeData(const fs::path& folder)
{
    std::error_code unknown;
    return fs::is_regular_file(folder / mazeDataName, unknown);
}

std::vector<fs::path> foldersIn(const fs::path& folder)
{
    return entriesIn(folder, [](const fs::directory_entry& entry) {
        const std::string name = nameOf(entry.path().filename());
        std::error_code unknown;
        return entry.is_directory(unknown) && !name.starts_with('.') && name != "__pycache__" &&
               name != "venv";
    });
}

} // namespace mazewright
