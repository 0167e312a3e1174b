#include "core/model/words.h"
#include "core/notation/arrays.h"
#include "core/notation/level_record.h"

// Unity's JsonUtility sets the shape: an object at the top, no list directly in a list, no map, no null, and
// one type for each field.
namespace mazewright::json_object {
namespace {

std::string jsonString(std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string literal = "\"";
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        if (const auto code = static_cast<unsigned char>(character.front()); code < ' ')
            literal += {'\\', 'u', '0', '0', digits[code / 16U], digits[code % 16U]};
        else
            literal += (code == '"' || code == '\\' ? "\\" : "") + printable(character);
    }
    return literal + '"';
}

constexpr LevelRecord::Syntax jsonSyntax{
    .text = jsonString,
    .field = [](std::string_view name) { return concat("\"", name, "\": "); },
    .listOpen = '[',
    .listClose = ']',
    .nestsRows = false,
    .firstIndex = 0,
};

} // namespace

const Format entry{
    .id = "json-object",
    .title = "JSON object, for Godot or Unity",
    .extension = "json",
    .holds = recordsHold,
    .spelling = Spelling::InCode,
    .listsLegend = true,
    .dialect = arrayDialect,
    .writeLevel = [](const Level& level, std::ostream& out,
                     Progress progress) { LevelRecord(level).write(jsonSyntax, out, progress); },
};

} // namespace mazewright::json_object
