#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/notation/block_reading.h"

#include <ostream>

// The maps of the Moving AI benchmarks. Ground and swamp can be walked; trees, water and the void cannot.
namespace mazewright::movingai {
namespace {

constexpr BlockRules rules{.legend = [](const TileCounts&) { return *builtInLegend("movingai"); },
                           .hasHeader = true};
constexpr std::string_view terrain = ".GS@OTWgsotw";

/// The rest of the line, if its first word is `key`.
std::optional<std::string_view> valueOf(std::string_view line, std::string_view key)
{
    return equalIgnoringCase(takeWord(line), key) ? std::optional(trimmed(line)) : std::nullopt;
}

std::optional<int> findMapLine(const Source& source)
{
    bool hasSize = false;
    return source.findLine([&](int line) {
        hasSize =
            hasSize || valueOf(source.text.line(line), "height") || valueOf(source.text.line(line), "width");
        return hasSize && valueOf(source.text.line(line), "map") == "";
    });
}

int headerNumber(const Text& text, int mapLine, std::string_view key)
{
    for (int line = mapLine - 1; line >= 0; --line) {
        const auto value = valueOf(text.line(line), key);
        if (!value)
            continue;
        const int number = parseNumber<int>(*value).value_or(0);
        if (number < 1 || number > Level::maxSide) {
            throw text.errorAt(
                line, static_cast<std::size_t>(value->data() - text.line(line).data()),
                concat("the ", key, " must be a number from 1 to the limit of ", Level::maxSide));
        }
        return number;
    }
    throw text.errorAt(mapLine, 0, concat("the header gives no ", key));
}

SymbolGrid findRows(const Text& text, int mapLine, Size said)
{
    SymbolGrid grid{.spacing = {.indent = indentOf(text.line(mapLine))}, .width = said.cols};
    for (int line = mapLine + 1; line < text.lineCount() && std::ssize(grid.lines) <= Level::maxSide;
         ++line) {
        const std::string_view row = trimmed(text.line(line));
        const auto odd = static_cast<std::size_t>(
            std::ranges::find_if_not(row,
                                     [](char c) { return c == '.' || c == '@' || isOneOf(c, terrain); }) -
            row.begin());
        const std::size_t indent = indentOf(text.line(line));
        if (row.empty())
            continue;
        if (std::ssize(grid.lines) >= said.rows && (odd < row.size() || std::ssize(row) != said.cols))
            break;
        if (odd < row.size())
            throw text.errorAt(line, indent + odd,
                               concat(quotedAt(row, odd), " is no terrain; expected one of . G S @ O T W"));
        if (std::ssize(row) != said.cols)
            throw text.errorAt(line, indent + row.size(),
                               concat("this row has ", counted(std::ssize(row), "tile"),
                                      ", but the header says ", said.cols));
        if (grid.lines.empty())
            grid.spacing.indent = indent;
        if (indent != grid.spacing.indent)
            throw text.errorAt(line, 0, "this row is not indented like the others");
        grid.lines.push_back(line);
    }
    return grid;
}

Design read(Source& source)
{
    const Text& text = source.text;
    const auto mapLine = findMapLine(source);
    if (!mapLine)
        throw ReadError({}, "there is no header here with a height, a width and the word \"map\"");
    const Size said{headerNumber(text, *mapLine, "height"), headerNumber(text, *mapLine, "width")};
    const SymbolGrid grid = findRows(text, *mapLine, said);
    const int rows = grid.size().rows;
    if (rows < said.rows)
        throw text.errorAt(text.lineCount() - 1, 0,
                           concat("the header promises ", said.rows, " rows and there are ", rows,
                                  "; the file was cut off"));
    if (rows > said.rows)
        source.notes.push_back(
            concat("the header says ", said.rows, " rows, but there are ", rows, "; read them all"));
    source.noteTextAround(
        source.findLine([&text](int line) { return valueOf(text.line(line), "type").has_value(); })
            .value_or(*mapLine - 2),
        grid.lines.back());
    return readBlocks(source, grid, rules);
}

void write(const Level& level, std::ostream& out, Progress progress)
{
    GridWriting writing = levelWriting(level, "");
    const std::string height = concat("height ", level.numRows());
    const std::string width = concat("width ", level.numCols());
    if (writing.old == nullptr) {
        out << concat("type octile\n", height, "\n", width, "\nmap\n");
    } else if (writing.old->grid.size() != level.size()) {
        writing.reviseLine = [&](std::string_view line) {
            return valueOf(line, "height") ? height : valueOf(line, "width") ? width : std::string(line);
        };
    }
    writeGrid(writing, out, progress);
}

} // namespace

const Format entry{
    .id = "movingai",
    .title = "Moving AI map",
    .extension = "map",
    .holds = {.solidRooms = true},
    .recognises = [](Source& source) { return findMapLine(source).has_value(); },
    .read = read,
    .dialect = [] { return dialectOf(*builtInLegend("movingai")); },
    .writeLevel = write,
};

} // namespace mazewright::movingai
