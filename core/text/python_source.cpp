#include "core/text/python_source.h"

#include "core/text/scanning.h"

#include <mazewright/error.h>

#include <algorithm>

namespace mazewright {
namespace {

bool isWordPart(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || static_cast<signed char>(c) < 0;
}

/// The length of the string that `rest` starts with, or nothing if it does not end.
std::optional<std::size_t> stringLength(std::string_view rest)
{
    const std::string_view quotes = rest.substr(0, rest.starts_with(std::string(3, rest.front())) ? 3 : 1);
    for (std::size_t at = quotes.size(); at < rest.size() && (quotes.size() > 1 || rest[at] != '\n'); ++at) {
        if (rest.substr(at).starts_with(quotes))
            return at + quotes.size();
        at += rest[at] == '\\' ? (rest.substr(at + 1).starts_with("\r\n") ? 2U : 1U) : 0U;
    }
    return std::nullopt;
}

std::optional<std::size_t> tokenLength(std::string_view rest)
{
    if (isPythonString(rest))
        return stringLength(rest);
    const auto continues = [isNumber = isDigit(rest.front())](char c) {
        return isWordPart(c) || (isNumber && c == '.');
    };
    return std::max<std::size_t>(
        1, static_cast<std::size_t>(std::ranges::find_if_not(rest, continues) - rest.begin()));
}

class LiteralParser {
public:
    explicit LiteralParser(std::span<const PythonToken> tokens) : rest_(tokens) {}

    /// Items with commas between them, up to `close`. Without a comma, one item in round brackets is itself.
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than mostDepth
    std::optional<PythonValue> items(std::string_view close, int depth)
    {
        // A class of the game nests three deep.
        constexpr int mostDepth = 8;
        PythonValue value{close == "}" ? PythonValue::Kind::Dictionary : PythonValue::Kind::Sequence};
        value.isList = close == "]";
        bool hasComma = false;
        while (!take(close)) {
            const bool isKey = close == "}" && value.items.size() % 2 == 0;
            std::optional<PythonValue> item = depth < mostDepth ? single(depth + 1) : std::nullopt;
            if (!item || (isKey && !take(":")))
                return std::nullopt;
            value.items.push_back(std::move(*item));
            const bool isParted = isKey || take(",");
            hasComma = hasComma || isParted;
            if (!isParted && peek() != close)
                return std::nullopt;
        }
        if (close == "}" && value.items.size() % 2 != 0)
            return std::nullopt;
        return value.items.size() == 1 && !hasComma && close != "]" ? std::move(value.items.front())
                                                                    : std::move(value);
    }

private:
    [[nodiscard]] PythonToken peek() const { return rest_.empty() ? PythonToken() : rest_.front(); }

    bool take(std::string_view token)
    {
        const bool isThere = peek() == token;
        rest_ = rest_.subspan(isThere && !rest_.empty() ? 1 : 0);
        return isThere;
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    std::optional<PythonValue> single(int depth)
    {
        const PythonToken token = peek();
        if (token.empty())
            return std::nullopt;
        take(token);
        if (const std::size_t bracket = std::string_view("([{").find(token.front());
            bracket != std::string_view::npos)
            return items(std::string_view(")]}").substr(bracket, 1), depth);
        if (isPythonString(token))
            return token.find('\\') == std::string_view::npos
                       ? std::optional(
                             PythonValue{PythonValue::Kind::String, token.substr(1, token.size() - 2)})
                       : std::nullopt;
        if (isDigit(token.front()))
            return PythonValue{PythonValue::Kind::Number, token};
        if (!isWordPart(token.front()))
            return std::nullopt;

        PythonValue name{PythonValue::Kind::Name, token};
        while (take(".") && !peek().empty()) {
            name.text = {token.begin(), peek().end()};
            take(peek());
        }
        if (!take("("))
            return name;
        std::optional<PythonValue> arguments = items(")", depth);
        return arguments ? std::optional(
                               PythonValue{PythonValue::Kind::Call, name.text, std::move(arguments->items)})
                         : std::nullopt;
    }

    std::span<const PythonToken> rest_;
};

} // namespace

bool PythonStatement::startsWith(std::initializer_list<std::string_view> words) const
{
    return tokens.size() >= words.size() && std::equal(words.begin(), words.end(), tokens.begin());
}

bool PythonStatement::mentions(std::string_view word) const
{
    return std::ranges::count(tokens, word) > 0;
}

std::span<const PythonToken> PythonStatement::valueOf(std::string_view attribute) const
{
    return std::span(tokens).subspan(startsWith({"self", ".", attribute, "="}) ? 4 : tokens.size());
}

bool isPythonString(PythonToken token)
{
    return isOneOf(token.front(), "\"'");
}

std::string pathInString(PythonToken token)
{
    std::string path;
    for (const char c : token.substr(1, token.size() - 2)) {
        if (c != '\\')
            path += c;
        else if (!path.ends_with('/'))
            path += '/';
    }
    return path;
}

std::vector<PythonStatement> statementsOf(std::string_view source)
{
    std::vector<PythonStatement> statements;
    PythonStatement statement{.line = 1};
    std::size_t start = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    int depth = 0;
    for (std::size_t at = start; at <= source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.empty() || (rest.front() == '\n' && depth == 0)) {
            statement.lines = source.substr(start, ++at - start);
            statement.indent = statement.lines.substr(0, indentOf(statement.lines));
            const int nextLine = statement.line + static_cast<int>(std::ranges::count(statement.lines, '\n'));
            if (depth != 0)
                throw ReadError({statement.line, 1}, "a bracket is not closed");
            if (!statement.tokens.empty())
                statements.push_back(std::move(statement));
            statement = {.line = nextLine};
            start = at;
        } else if (rest.front() == '#') {
            at += std::min(rest.find('\n'), rest.size());
        } else if (isOneOf(rest.front(), " \t\r\n\f\\")) {
            at += rest.starts_with("\\\n") ? 2U : rest.starts_with("\\\r\n") ? 3U : 1U;
        } else if (const auto length = tokenLength(rest)) {
            depth += static_cast<int>(isOneOf(rest.front(), "([{")) -
                     static_cast<int>(isOneOf(rest.front(), ")]}"));
            statement.tokens.push_back(rest.substr(0, *length));
            at += *length;
        } else {
            throw ReadError({statement.line, 1}, "a string is not closed");
        }
    }
    return statements;
}

std::span<const PythonStatement> blockUnder(std::span<const PythonStatement> statements, std::size_t header)
{
    const auto rest = statements.subspan(header + 1);
    const auto isOutside = [&](const PythonStatement& statement) {
        return statement.indent.size() <= statements[header].indent.size();
    };
    return {rest.begin(), std::ranges::find_if(rest, isOutside)};
}

std::optional<PythonValue> literalIn(std::span<const PythonToken> tokens)
{
    return tokens.empty() ? std::nullopt : LiteralParser(tokens).items("", 0);
}

} // namespace mazewright
