#include "core/game/maze_data.h"

#include "core/game/added_attributes.h"
#include "core/game/level_class.h"
#include "core/game/level_list.h"
#include "core/game/level_name.h"
#include "core/model/words.h"
#include "core/text/scanning.h"

#include <map>
#include <ranges>

namespace mazewright {
namespace {

using Statements = std::span<const PythonStatement>;

std::string_view textOf(std::span<const PythonToken> tokens)
{
    return {tokens.front().begin(), tokens.back().end()};
}

/// A class that may be a level's, as far as it has been read.
struct ClassInSource {
    LevelClass level;
    std::map<std::string_view, std::string_view> values; ///< The text of each attribute that it sets.
    const PythonStatement* last = nullptr;
};

/// Returns whether it is a statement of `__init__` that is understood.
bool readStatement(const PythonStatement& statement, ClassInSource& found, GameSetup& setup)
{
    for (const ClassAttribute& attribute : attributesOf(setup)) {
        if (const auto tokens = statement.valueOf(attribute.name); !tokens.empty()) {
            const std::optional<PythonValue> value = literalIn(tokens);
            found.values[attribute.name] = textOf(tokens);
            if (value && attribute.name == "ghostNodeDeny" && hasListForPlace(*value))
                found.level.crash = concat("has a list for a place in ghostNodeDeny, on line ",
                                           statement.line, ", where only a tuple will do");
            return value && readAttribute(attribute.name, *value, setup);
        }
    }
    if (!statement.valueOf("name").empty())
        return true;
    // The base class sets some of them too, so it must come first.
    if (statement.startsWith({"MazeBase", ".", "__init__"}) || statement.startsWith({"super", "("}))
        return found.values.empty() && !statement.mentions(";");
    const bool setsAnother = statement.tokens.size() > 4 && !statement.valueOf(statement.tokens[2]).empty() &&
                             literalIn(statement.valueOf(statement.tokens[2]));
    return setsAnother || (statement.tokens.size() == 1 &&
                           (statement.startsWith({"pass"}) || isPythonString(statement.tokens[0])));
}

ClassInSource readClass(const PythonStatement& header, Statements body)
{
    ClassInSource found{{std::string(header.tokens[1])}, {}, &body.back()};
    const auto doubting = [&found](const PythonStatement& statement, std::string_view what) {
        found.level.doubt = concat("line ", statement.line, " ", what);
        return found;
    };
    if (!header.startsWith({"class", header.tokens[1], "(", "MazeBase", ")", ":"}))
        return doubting(header, "does not derive it straight from MazeBase");

    GameSetup setup;
    bool callsBase = false;
    const PythonStatement* method = nullptr;
    for (const PythonStatement& statement : body) {
        const bool isDocString = statement.tokens.size() == 1 && isPythonString(statement.tokens[0]);
        if (method == nullptr && statement.startsWith({"def", "__init__", "(", "self", ")"}) &&
            statement.tokens.back() == ":")
            method = &statement;
        else if (!isDocString && (method == nullptr || statement.indent != method[1].indent ||
                                  !readStatement(statement, found, setup)))
            return doubting(statement, "does more than give an attribute plain numbers");
        callsBase = callsBase || (&statement != method && statement.mentions("__init__"));
    }
    if (!callsBase && (!found.values.contains("portalPairs") || !found.values.contains("ghostNodeDeny")))
        return doubting(header, "starts a class that does not call MazeBase.__init__");
    found.level.setup = std::move(setup);
    return found;
}

/// Of two classes with one name, Python keeps the later.
const PythonStatement* namesakeAfter(Statements statements, std::size_t header)
{
    const auto rest = statements.subspan(header + 1);
    const auto namesake = std::ranges::find_if(rest, [&](const PythonStatement& statement) {
        return statement.startsWith({"class", statements[header].tokens[1]});
    });
    return namesake != rest.end() ? &*namesake : nullptr;
}

std::optional<ClassInSource> findClass(Statements statements, std::string_view levelName)
{
    const auto doubting = [](const PythonStatement& statement, std::string_view what) {
        return ClassInSource{{.doubt = concat("line ", statement.line, " ", what)}};
    };
    std::optional<ClassInSource> found;
    std::optional<ClassInSource> unnamed;
    for (std::size_t at = 0; at < statements.size(); ++at) {
        if (!statements[at].startsWith({"class"}) || statements[at].tokens.size() < 2 ||
            statements[at].tokens[1] == "MazeBase")
            continue;
        const Statements body = blockUnder(statements, at);
        for (const PythonStatement& statement : body) {
            const auto tokens = statement.valueOf("name");
            const std::optional<LevelName> name = levelNameIn(tokens, body);
            if (!tokens.empty() && !name)
                unnamed = doubting(statement, "works out the name of a level");
            if (!name || name->path != levelName)
                continue;
            if (found)
                return doubting(statement, "names the level a second time");
            const PythonStatement* namesake = namesakeAfter(statements, at);
            found = namesake != nullptr ? doubting(*namesake, "replaces its class with another")
                                        : readClass(statements[at], body);
        }
    }
    return found ? found : unnamed;
}

/// Replacements in a source, which do not overlap.
class SourceEdits {
public:
    explicit SourceEdits(std::string_view source)
        : source_(source), lineEnd_(source.find("\r\n") != std::string_view::npos ? "\r\n" : "\n")
    {
    }

    /// `old` is a view into the source. "\n" in `text` becomes the source's own line end.
    void replace(std::string_view old, std::string_view text)
    {
        auto& [length, replacement] = edits_[static_cast<std::size_t>(old.data() - source_.data())];
        length += old.size();
        for (const char c : text)
            replacement += c == '\n' ? lineEnd_ : std::string{c};
    }

    [[nodiscard]] std::string result() const
    {
        std::string text(source_);
        for (const auto& [offset, edit] : edits_ | std::views::reverse)
            text.replace(offset, edit.first, edit.second);
        return text;
    }

private:
    std::string_view source_;
    std::string lineEnd_;
    std::map<std::size_t, std::pair<std::size_t, std::string>> edits_;
};

void updateClass(const ClassInSource& found, const GameSetup& setup, SourceEdits& edits)
{
    const std::vector<ClassAttribute> old = attributesOf(found.level.setup.value());
    for (auto before = old.begin(); const auto& [name, value] : attributesOf(setup)) {
        const bool crashes = name == "ghostNodeDeny" && !found.level.crash.empty();
        if (value == (before++)->value && !crashes)
            continue;
        const std::string_view lines = found.last->lines;
        if (const auto written = found.values.find(name); written != found.values.end())
            edits.replace(written->second, value);
        else if (lines.ends_with('\n'))
            edits.replace(lines.substr(lines.size()),
                          concat(found.last->indent, "self.", name, " = ", value, "\n"));
        else
            edits.replace(lines.substr(lines.size()),
                          concat("\n", found.last->indent, "self.", name, " = ", value));
    }
}

[[noreturn]] void refuseSource(const std::string& reason)
{
    throw Error(concat(mazeDataName, " is left as it is, since ", reason));
}

/// As Python, and written as the game's own levels in that folder have theirs.
std::string nameSourceFor(Statements statements, std::string_view levelName)
{
    for (const LevelName& own : levelNamesIn(statements)) {
        if (folderPartOf(own.path) == folderPartOf(levelName))
            return concat(own.before, filePartOf(levelName), own.after);
    }
    return concat("\"", levelName, "\"");
}

/// Returns the name that it gives the class.
std::string addClass(Statements statements, std::string_view levelName, const GameSetup& setup,
                     SourceEdits& edits)
{
    const auto isClass = [](std::string_view name) {
        return [name](const PythonStatement& statement) {
            return statement.indent.empty() && statement.startsWith({"class", name});
        };
    };
    auto place = std::ranges::find_if(statements, isClass("MazeData"));
    if (place == statements.end() || std::none_of(statements.begin(), place, isClass("MazeBase")))
        refuseSource("it has no class MazeBase with a class MazeData after it, as the finished game's has");
    while (place[-1].startsWith({"@"}))
        --place;

    const std::string_view stem = filePartOf(levelName);
    checkLevelName(stem);
    std::string name = classNameFor(stem);
    for (int number = 2; std::ranges::any_of(
             statements, [&name](const PythonStatement& statement) { return statement.mentions(name); });
         ++number)
        name = concat(classNameFor(stem), "_", number);
    // Straight after the class before, so that a comment above MazeData stays with it.
    const std::string_view before = place[-1].lines;
    edits.replace(before.substr(before.size()),
                  concat("\n\n", classSource(name, nameSourceFor(statements, levelName), setup)));
    return name;
}

void enterClass(const LevelList& list, const std::string& className, SourceEdits& edits)
{
    if (list.has(className))
        return;
    if (!list.contentDoubt.empty())
        refuseSource(list.contentDoubt);
    const PythonToken last = list.tokens[list.tokens.size() - 2];
    const std::string_view gap = last == "," ? " " : ", ";
    edits.replace(last.substr(last.size()),
                  concat(last == "{" ? "" : gap, list.size, ":", className, last == "," ? "," : ""));
}

std::vector<std::string_view> linesIn(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (auto line = takeWord(text, "\r\n"); !line.empty(); line = takeWord(text, "\r\n"))
        lines.push_back(line);
    return lines;
}

} // namespace

std::optional<LevelClass> findLevelClass(std::string_view source, std::string_view levelName)
{
    if (source.find('\0') != std::string_view::npos)
        return LevelClass{.doubt = "it is not UTF-8"};
    try {
        const std::vector<PythonStatement> statements = statementsOf(source);
        std::optional<ClassInSource> found = findClass(statements, levelName);
        if (!found)
            return std::nullopt;
        if (!found->level.name.empty())
            found->level.listDoubt = levelListIn(statements).doubtAbout(found->level.name);
        if (!found->level.name.empty() && found->level.listDoubt.empty())
            found->level.listDoubt = doubtAboutAddedAttributes(statements, found->level.name);
        return found->level;
    } catch (const ReadError& error) {
        return LevelClass{.doubt = concat("on line ", error.position().line, " ", error.what())};
    }
}

std::string withLevelClass(std::string_view source, std::string_view levelName, const GameSetup& setup,
                           Listing listing)
{
    if (const auto level = findLevelClass(source, levelName); level && !level->setup)
        refuseSource(level->doubt);
    const std::vector<PythonStatement> statements = statementsOf(source);
    const std::optional<ClassInSource> found = findClass(statements, levelName);

    SourceEdits edits(source);
    if (found)
        updateClass(*found, setup, edits);
    const std::string className = found ? found->level.name : addClass(statements, levelName, setup, edits);
    if (listing == Listing::Entered)
        enterClass(levelListIn(statements), className, edits);
    return edits.result();
}

std::string changedLines(std::string_view before, std::string_view after)
{
    // Lines are added or replaced and never moved, so each old one is looked for from where the last was.
    const std::vector<std::string_view> old = linesIn(before);
    const std::vector<std::string_view> fresh = linesIn(after);
    const auto oldEnd = std::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend());
    auto [from, next] = std::mismatch(old.begin(), oldEnd.first.base(), fresh.begin(), oldEnd.second.base());
    std::string text;
    const auto addUpTo = [&](auto end) {
        for (; next != end; ++next)
            text += concat("+ ", *next, "\n");
    };
    for (; from != oldEnd.first.base(); ++from) {
        if (const auto same = std::find(next, oldEnd.second.base(), *from); same != oldEnd.second.base()) {
            addUpTo(same);
            ++next;
        } else {
            text += concat("- ", *from, "\n");
        }
    }
    addUpTo(oldEnd.second.base());
    return text;
}

} // namespace mazewright
