#include "core/model/words.h"
#include "core/notation/arrays.h"
#include "core/text/scanning.h"

#include <ostream>

namespace mazewright::c_array {
namespace {

using Element = ArrayWriter::Element;

std::string literalOf(std::string_view text, Element element)
{
    const char quote = element == Element::Character ? '\'' : '"';
    std::string literal{quote};
    for (const char c : text) {
        // Two question marks could begin a trigraph.
        if (c == quote || c == '\\' || (c == '?' && literal.back() == '?'))
            literal += '\\';
        literal += c;
    }
    return literal + quote;
}

void writeNamed(const Level& level, const std::string& name, std::ostream& out, Progress progress)
{
    std::string macro = name;
    std::ranges::transform(name, macro.begin(), upperCase);
    const ArrayWriter array(level, literalOf);
    static constexpr std::array types{"int", "char", "char *const"};

    out << concat("#ifndef ", macro, "_TILES_H\n#define ", macro, "_TILES_H\n\n", "#define ", macro, "_ROWS ",
                  level.numRows(), "\n#define ", macro, "_COLS ", level.numCols(), "\n\n// ", array.key(),
                  "\nstatic const ", types[static_cast<std::size_t>(array.element())], " ", name, "_tiles[",
                  macro, "_ROWS][", macro, "_COLS] = {\n");
    array.writeRows(out, '{', '}', progress);
    out << "};\n\n#endif\n";
}

void write(const Level& level, std::ostream& out, Progress progress)
{
    writeNamed(level, "level", out, progress);
}

/// The array is named for its file, so that a program can include several.
std::vector<OutputFile> files(const Level& level, const std::filesystem::path& path, Progress progress)
{
    std::string name = nameOf(path.stem());
    std::ranges::replace_if(name, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
    name.insert(0, isLetter(charAt(name, 0)) ? "" : "level_");
    return {{path, [&level, name, progress](std::ostream& out) { writeNamed(level, name, out, progress); }}};
}

} // namespace

const Format entry{
    .id = "c",
    .title = "C array",
    .extension = "h",
    .holds = arraysHold,
    .spelling = Spelling::InCode,
    .dialect = arrayDialect,
    .writeLevel = write,
    .files = files,
};

} // namespace mazewright::c_array
