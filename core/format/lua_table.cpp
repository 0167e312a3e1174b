#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "core/notation/arrays.h"
#include "core/notation/level_record.h"

#include <ostream>

namespace mazewright::lua_table {
namespace {

/// Every Lua knows decimal escapes. They have three digits, since a digit may follow.
std::string luaString(std::string_view text)
{
    const bool keepsHighBytes = isUtf8(text);
    std::string literal = "\"";
    for (const char c : text) {
        if (const int code = static_cast<unsigned char>(c); code < ' ' || (code > '~' && !keepsHighBytes))
            literal += concat("\\", code / 100, code / 10 % 10, code % 10);
        else
            literal.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    }
    return literal + '"';
}

constexpr LevelRecord::Syntax luaSyntax{
    .text = luaString,
    .field = [](std::string_view name) { return concat(name, " = "); },
    .listOpen = '{',
    .listClose = '}',
    .nestsRows = true,
    .firstIndex = 1,
};

void write(const Level& level, std::ostream& out, Progress progress)
{
    out << "-- A tile is tiles[y][x]. Places count from 1, at the top left.\nreturn ";
    LevelRecord(level).write(luaSyntax, out, progress);
}

/// To LuaJIT each small table is a constant, of which a file can have 65,536.
std::optional<std::string> objection(const Design& design, const std::filesystem::path& /*path*/)
{
    constexpr int mostTables = 65'000;
    const Level& level = asLevel(design);
    std::int64_t tables = level.numRows() + std::ssize(level.markers().goals);
    for (const ItemCount& item : countItems(level, countTiles(level)))
        tables += item.count;
    if (tables <= mostTables)
        return std::nullopt;
    return "LuaJIT, and so LÖVE, loads no file with more than about 65,000 things; use json-object for it";
}

} // namespace

const Format entry{
    .id = "lua",
    .title = "Lua table",
    .extension = "lua",
    .holds = recordsHold,
    .spelling = Spelling::InCode,
    .listsLegend = true,
    .dialect = arrayDialect,
    .writeLevel = write,
    .objection = objection,
};

} // namespace mazewright::lua_table
