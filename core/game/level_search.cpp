// A reader can put the folder before a level's name in any number of ways, so no such code is followed.
// Instead we look for the files of the levels that the game has already. Copies of them may lie about, so a
// folder that the code names counts for more than the code's own, and any other is a last resort.

#include "core/game/level_search.h"

#include "core/disk/saving.h"
#include "core/model/words.h"
#include "core/text/scanning.h"

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>

namespace mazewright {
namespace {

namespace fs = std::filesystem;

/// The nearest first. Another copy of the game is not entered.
std::vector<fs::path> foldersBelow(const fs::path& top, const std::function<bool(const fs::path&)>& mayEnter)
{
    // Far more than a game has, and few enough to go through at once if `top` is a whole desktop.
    constexpr std::size_t mostFolders = 300;
    std::vector<fs::path> folders{top};
    for (std::size_t at = 0; at < folders.size() && folders.size() < mostFolders; ++at) {
        for (const fs::path& folder : foldersIn(folders[at])) {
            if (mayEnter(folder) && !hasMazeData(folder))
                folders.push_back(folder);
        }
    }
    folders.erase(folders.begin());
    return folders;
}

/// A folder in a level's own name is no sign of where the names count from.
std::set<std::string> folderWordsOf(const GameCode& code, const std::vector<std::string>& levelNames)
{
    const std::set<std::string> names(levelNames.begin(), levelNames.end());
    std::set<std::string> words;
    for (const std::string& text : code.strings) {
        std::string_view rest = names.contains(text) ? std::string_view() : text;
        for (auto word = takeWord(rest, "/{}"); !word.empty(); word = takeWord(rest, "/{}"))
            words.emplace(word);
    }
    return words;
}

class BaseChoice {
public:
    enum class Named : std::uint8_t { No, ByTheCode };

    explicit BaseChoice(std::span<const std::string> levelNames) : levelNames_(levelNames) {}

    /// Of equals, the first stays.
    void consider(const std::vector<fs::path>& folders, Named named)
    {
        for (const fs::path& folder : folders) {
            const auto isThere = [&folder](const std::string& name) {
                std::error_code unknown;
                return fs::is_regular_file(levelFileAt(folder, name), unknown);
            };
            const Merit merit{isThere(levelNames_.front()), named,
                              std::ranges::count_if(levelNames_, isThere)};
            if (std::get<std::ptrdiff_t>(merit) > 0 && merit > merit_) {
                best_ = folder;
                merit_ = merit;
            }
        }
    }

    /// The first level is the game's own. Later ones may have been put in the wrong place.
    [[nodiscard]] bool hasFirstLevel() const { return std::get<bool>(merit_); }
    [[nodiscard]] const std::optional<fs::path>& best() const { return best_; }

private:
    /// Whether a folder has the first level, whether it is named, and how many levels it has.
    using Merit = std::tuple<bool, Named, std::ptrdiff_t>;

    std::span<const std::string> levelNames_;
    std::optional<fs::path> best_;
    Merit merit_;
};

} // namespace

fs::path levelFileAt(const fs::path& base, std::string_view levelName)
{
    return (base / pathNamed(concat(levelName, ".txt"))).lexically_normal();
}

std::optional<fs::path> findLevelBase(const fs::path& codeFolder, const GameCode& code,
                                      const std::vector<std::string>& levelNames)
{
    if (levelNames.empty())
        return std::nullopt;
    const fs::path above = codeFolder.parent_path();
    // A mazedata.py without a game round it gives no reason to look outside its folder.
    const std::vector<fs::path> tops =
        code.startScript ? std::vector{codeFolder, above, above.parent_path()} : std::vector{codeFolder};
    const std::set<std::string> words = folderWordsOf(code, levelNames);
    const auto isNamed = [&words](const fs::path& folder) {
        return words.contains(nameOf(folder.filename()));
    };
    const auto isAny = [](const fs::path&) { return true; };

    BaseChoice choice(levelNames);
    choice.consider(tops, BaseChoice::Named::No);
    for (const fs::path& top : tops)
        choice.consider(foldersBelow(top, isNamed), BaseChoice::Named::ByTheCode);
    if (!choice.hasFirstLevel())
        choice.consider(foldersBelow(codeFolder, isAny), BaseChoice::Named::No);
    if (!choice.best() && code.startScript)
        choice.consider(foldersBelow(above, isAny), BaseChoice::Named::No);
    return choice.best();
}

} // namespace mazewright
