// The game fills `mazedict` in one statement, and looks each level up by its number. That much is followed,
// and any other mention of it is a doubt.

#include "core/game/level_list.h"

#include "core/model/words.h"
#include "core/text/scanning.h"

#include <algorithm>
#include <set>

namespace mazewright {
namespace {

/// The tokens without the spaces between them.
std::string squeezed(const PythonStatement& statement)
{
    std::string text;
    for (const PythonToken token : statement.tokens)
        text += token;
    return text;
}

bool onlyCountsLevels(const PythonStatement& statement)
{
    const std::vector<PythonToken>& tokens = statement.tokens;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (*token != "mazedict")
            continue;
        auto first = token;
        while (first - tokens.begin() >= 2 && first[-1] == ".")
            first -= 2;
        const bool isCounted = first - tokens.begin() >= 2 && first[-2] == "len" && first[-1] == "(" &&
                               token + 1 != tokens.end() && token[1] == ")";
        if (!isCounted)
            return false;
    }
    return true;
}

/// Whether the method makes the level of the number that it is given, and does nothing else to either.
bool loadsByNumber(const PythonStatement& header, std::span<const PythonStatement> body)
{
    const std::initializer_list<std::string_view> start{"def", "loadMaze", "(", "self", ","};
    if (!header.startsWith(start) || header.tokens.size() == start.size())
        return false;
    const PythonToken number = header.tokens[start.size()];
    int lookUps = 0;
    for (const PythonStatement& statement : body) {
        const std::string text = squeezed(statement);
        const bool looksUp = text == concat("self.obj=self.mazedict[", number, "]()") ||
                             text == concat("self.obj=self.mazedict[", number, "%len(self.mazedict)]()");
        const bool interferes =
            statement.startsWith({number}) || statement.startsWith({"self", ".", "obj", "="}) ||
            !onlyCountsLevels(statement) || (lookUps == 0 && statement.mentions("return"));
        if (looksUp && statement.indent == body.front().indent)
            ++lookUps;
        else if (interferes)
            return false;
    }
    return lookUps == 1;
}

/// The game counts through its keys from 0.
void readDictionary(const PythonStatement& statement, LevelList& list)
{
    list.tokens = statement.valueOf("mazedict");
    const PythonValue levels = literalIn(list.tokens).value_or(PythonValue{});
    std::set<int> keys;
    for (std::size_t at = 0; at + 1 < levels.items.size(); at += 2) {
        keys.insert(parseNumber<int>(levels.items[at].text).value_or(-1));
        if (levels.items[at + 1].kind == PythonValue::Kind::Name)
            list.classes.push_back(levels.items[at + 1].text);
    }
    list.size = keys.size();
    const bool isPlain = levels.kind == PythonValue::Kind::Dictionary && list.tokens.back() == "}" &&
                         2 * keys.size() == levels.items.size();
    if (!isPlain || (!keys.empty() && (*keys.begin() != 0 || *keys.rbegin() + 1 != std::ssize(keys))))
        list.contentDoubt = concat("mazedict on line ", statement.line,
                                   " is not a plain dictionary with the keys 0, 1, 2 and so on");
}

} // namespace

bool LevelList::has(std::string_view className) const
{
    return std::ranges::count(tokens, className) > 0;
}

std::string LevelList::doubtAbout(std::string_view className) const
{
    if (!contentDoubt.empty())
        return contentDoubt;
    return std::ranges::count(classes, className) > 0 ? useDoubt : concat("mazedict lacks ", className);
}

LevelList levelListIn(std::span<const PythonStatement> statements)
{
    LevelList list{.useDoubt = "no loadMaze looks levels up in mazedict"};
    const auto setsList = [](const PythonStatement& statement) {
        return !statement.valueOf("mazedict").empty();
    };
    if (std::ranges::count_if(statements, setsList) != 1) {
        list.contentDoubt = "self.mazedict is not set in just one place";
        return list;
    }
    readDictionary(*std::ranges::find_if(statements, setsList), list);

    for (std::size_t at = 0; at < statements.size(); ++at) {
        const PythonStatement& statement = statements[at];
        if (statement.startsWith({"def", "loadMaze"})) {
            const auto body = blockUnder(statements, at);
            list.useDoubt = loadsByNumber(statement, body)
                                ? ""
                                : concat("loadMaze on line ", statement.line,
                                         " picks from mazedict in a way that Mazewright does not follow");
            at += body.size();
        } else if (!setsList(statement) && !onlyCountsLevels(statement) && list.contentDoubt.empty()) {
            list.contentDoubt =
                concat("line ", statement.line, " uses mazedict in a way that Mazewright does not follow");
        }
    }
    return list;
}

bool meddlesWithLevelList(const PythonStatement& statement)
{
    const std::string text = squeezed(statement);
    if (statement.mentions("mazedict")) {
        // A `self.mazedict` in another file is another dictionary: the game comes with an unused one.
        return text.find("self.mazedict") == std::string::npos && !onlyCountsLevels(statement);
    }
    constexpr std::string_view call = "self.mazedata.loadMaze(";
    if (!text.starts_with(call))
        return false;
    const auto isOfName = [](char c) { return isLetter(c) || isOneOf(c, "._)"); };
    return !std::ranges::all_of(text.substr(call.size()), isOfName);
}

} // namespace mazewright
