#include "core/notation/lettering.h"
#include "core/notation/line_drawing.h"

#include <ostream>

// A line to a row: "_" is the wall under a room, and "|" the wall beside it.
namespace mazewright::underscore {
namespace {

bool isTopLine(std::string_view text)
{
    return text.find('_') != std::string_view::npos &&
           text.find_first_not_of("_ .,") == std::string_view::npos;
}

bool isRowLine(std::string_view text)
{
    const auto isPart = [](char c) { return isOneOf(c, "|_ ."); };
    return text.find_first_of("|_.") != std::string_view::npos &&
           5 * std::ranges::count_if(text, isPart) >= 4 * std::ssize(text);
}

std::optional<int> findTop(const Source& source)
{
    return source.findLine([&text = source.text](int line) {
        const std::string_view top = trimmed(text.line(line));
        const std::string_view next =
            trimmed(text.line(trimmed(text.line(line + 1)).empty() ? line + 2 : line + 1));
        return isTopLine(top) && isRowLine(next) && next.size() <= top.size() + 6 &&
               (next.find('|') != std::string_view::npos || next.starts_with('.'));
    });
}

void readRow(const Text& text, int line, std::size_t indent, int row, Maze& maze,
             std::vector<Lettered>& letters)
{
    const std::string_view content = text.line(line);
    for (int col = 0; col <= maze.numCols(); ++col) {
        const std::size_t at = indent + 2 * static_cast<std::size_t>(col);
        if (!isOneOf(charAt(content, at), "|_ ."))
            throw text.errorAt(
                line, at, concat(R"(expected "|", "_" or a space, but here is )", quotedAt(content, at)));
        maze.setOpen({{row, col}, Direction::West}, charAt(content, at) != '|');
        if (col == maze.numCols())
            break;
        const char floor = charAt(content, at + 1);
        if (floor != '_' && floor != ' ' && !isLetter(floor))
            throw text.errorAt(line, at + 1,
                               concat("there is ", quotedAt(content, at + 1),
                                      " inside a room; each room is two characters wide"));
        if (isLetter(floor))
            letters.push_back({floor, {row, col}});
        maze.setOpen({{row, col}, Direction::South}, floor != '_');
    }
}

Design read(Source& source)
{
    const Text& text = source.text;
    const auto top = findTop(source);
    if (!top)
        throw ReadError({}, "there is no picture here that starts with a line of underscores");
    std::vector<int> lines;
    std::size_t indent = indentOf(text.line(*top));
    std::size_t end = trimmedRight(text.line(*top)).size();
    for (int line = *top + 1; line < text.lineCount() && std::ssize(lines) <= Maze::maxSide; ++line) {
        const std::string_view content = trimmedRight(text.line(line));
        if (content.empty())
            continue;
        if (!isRowLine(trimmed(content))) {
            if (trimmed(content).starts_with('|') || trimmed(text.line(line + 1)).starts_with('|'))
                throw text.errorAt(line, 0, "this line is not a row of the picture, which goes on after it");
            break;
        }
        if (!lines.empty() && line > lines.back() + 1 && isTopLine(trimmed(content)))
            throw text.errorAt(line, 0, "a second picture starts here; keep one maze in a file");
        lines.push_back(line);
        indent = std::min(indent, indentOf(content));
        end = std::max(end, content.size());
    }
    if (lines.empty())
        throw text.errorAt(*top, 0, "the picture ends after its top border; the file looks cut off");

    Maze maze = source.newMaze({static_cast<int>(lines.size()), static_cast<int>((end - indent) / 2)}, *top);
    std::vector<Lettered> letters;
    for (const Cell room : Rect::at({}, {1, maze.numCols()}))
        maze.setOpen({room, Direction::North},
                     charAt(text.line(*top), indent + 2 * static_cast<std::size_t>(room.col) + 1) != '_');
    for (int row = 0; row < maze.numRows(); ++row) {
        source.progress.report(row, maze.numRows());
        readRow(text, lines[static_cast<std::size_t>(row)], indent, row, maze, letters);
    }
    placeLetters(source, letters, maze);
    checkBottomBorder(source, maze, lines.back());
    source.dropTextAround(*top, lines.back());
    return maze;
}

void write(const Maze& maze, std::ostream& out, Progress progress)
{
    const auto floorOf = [&maze](Cell room) { return maze.isOpen({room, Direction::South}) ? ' ' : '_'; };
    std::string line;
    for (int row = -1; row < maze.numRows(); ++row) {
        progress.report(row, maze.numRows());
        line.clear();
        for (int col = 0; col <= maze.numCols(); ++col) {
            const Cell room{row, col};
            if (row < 0)
                line += '_';
            else if (!maze.isOpen({room, Direction::West}))
                line += '|';
            else if (col == 0)
                line += '.'; // So that a row without walls is not a blank line.
            else
                line += col < maze.numCols() && floorOf(room) == '_' && line.back() == '_' ? '_' : ' ';
            line += col < maze.numCols() ? floorOf(room) : '\n';
        }
        out << line;
    }
}

} // namespace

const Format entry{
    .id = "underscore",
    .title = "Underscores and bars",
    .extension = "txt",
    .recognises = [](Source& source) { return findTop(source).has_value(); },
    .read = read,
    .writeMaze = write,
};

} // namespace mazewright::underscore
