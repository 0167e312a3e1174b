#include "core/game/level_name.h"

#include <algorithm>

namespace mazewright {
namespace {

/// Whether a string that follows these tokens begins a file's name, as after `FOLDER +` or `join("a",`.
bool endsWithFolder(std::span<const PythonToken> tokens)
{
    if (tokens.size() < 2)
        return false;
    const PythonToken operand = tokens[tokens.size() - 2];
    if (tokens.back() == "+")
        return !isPythonString(operand) || pathInString(operand).ends_with('/');
    return tokens.back() == "," || tokens.back() == "/";
}

bool isSetIn(std::span<const PythonStatement> body, PythonToken name)
{
    return std::ranges::any_of(body, [name](const PythonStatement& statement) {
        return statement.startsWith({name, "="}) || statement.startsWith({"self", ".", name, "="});
    });
}

} // namespace

std::string_view folderPartOf(std::string_view levelName)
{
    return levelName.substr(0, levelName.rfind('/') + 1);
}

std::string_view filePartOf(std::string_view levelName)
{
    return levelName.substr(folderPartOf(levelName).size());
}

std::optional<LevelName> levelNameIn(std::span<const PythonToken> value,
                                     std::span<const PythonStatement> classBody)
{
    std::span<const PythonToken> head = value;
    while (!head.empty() && head.back() == ")")
        head = head.first(head.size() - 1);
    if (head.empty() || !isPythonString(head.back()))
        return std::nullopt;
    const PythonToken last = head.back();
    head = head.first(head.size() - 1);
    if (!head.empty() && (head.back() == "f" || head.back() == "r"))
        head = head.first(head.size() - 1);

    std::string path = pathInString(last);
    const std::size_t field = path.rfind('}');
    const bool isWorkedOut = !head.empty() || field != std::string::npos;
    path.erase(0, field + 1);
    const bool hasFolder = !folderPartOf(path).empty();
    if (isWorkedOut && !hasFolder && (field != std::string::npos || !endsWithFolder(head)))
        return std::nullopt;
    if (isWorkedOut)
        path.erase(0, path.find_first_not_of('/'));

    const std::string_view source(value.front().begin(), value.back().end());
    const auto standsInTheWay = [classBody](PythonToken token) {
        return token == ";" || token == "if" || token == "or" || isSetIn(classBody, token);
    };
    const std::string_view file = filePartOf(path);
    if (file.empty() || source.find('\n') != std::string_view::npos ||
        std::ranges::any_of(head, standsInTheWay))
        return std::nullopt;
    const std::size_t at = source.rfind(file);
    return LevelName{path, std::string(source.substr(0, at)), std::string(source.substr(at + file.size()))};
}

std::vector<LevelName> levelNamesIn(std::span<const PythonStatement> statements)
{
    std::vector<LevelName> names;
    for (std::size_t at = 0; at < statements.size(); ++at) {
        if (!statements[at].startsWith({"class"}) || statements[at].startsWith({"class", "MazeBase"}))
            continue;
        const auto body = blockUnder(statements, at);
        for (const PythonStatement& statement : body) {
            if (auto name = levelNameIn(statement.valueOf("name"), body))
                names.push_back(std::move(*name));
        }
    }
    return names;
}

} // namespace mazewright
