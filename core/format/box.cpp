#include "core/notation/lettering.h"

#include <numeric>
#include <ostream>

// Unicode box drawing. A character stands on each post, with an arm for each wall that meets there.
namespace mazewright::box {
namespace {

/// By their arms: north is 1, east 2, south 4 and west 8.
constexpr std::array<std::string_view, 16> lightLines{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                                      "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};

/// The arms of U+2500 to U+257F in hexadecimal, whatever their weight.
constexpr std::string_view armsOfBlock = "AA55AA55AA556666CCCC333399997777"
                                         "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
                                         "FFFFFFFFFFFFAA55A5666CCC33399977"
                                         "7DDDEEEBBBFFF6C9300081248124A5A5";

/// A post where no wall meets, in a drawing that would not show its extent without them.
constexpr std::string_view lonePost = "·";

/// A character of the drawing: its arms, or a letter.
struct Mark {
    enum class Stroke : std::uint8_t { Solid, Dashed, Rounded };

    std::uint8_t code = 0;
    Stroke stroke = Stroke::Solid;
    std::optional<Direction> arrow;

    [[nodiscard]] Directions arms() const { return Directions(code < 16 ? code : 0U); }
    [[nodiscard]] bool has(Direction arm) const { return arms().contains(arm); }
    [[nodiscard]] bool isWriting() const { return code > ' '; }
};

Mark markOf(char32_t point)
{
    if (point < 0x2500 || point >= 0x2580) {
        const bool isSpace = point <= ' ' || point == U'\u00A0' || point == U'·';
        return {static_cast<std::uint8_t>(isSpace        ? 0
                                          : point < 0x80 ? point
                                                         : '*'),
                Mark::Stroke::Solid, arrowOf(point)};
    }
    const char digit = armsOfBlock[point - 0x2500];
    const bool isDashed = (point >= U'┄' && point <= U'┋') || (point >= U'╌' && point <= U'╏');
    const bool isRounded = point >= U'╭' && point <= U'╰';
    return {static_cast<std::uint8_t>(isDigit(digit) ? digit - '0' : digit - 'A' + 10),
            isDashed    ? Mark::Stroke::Dashed
            : isRounded ? Mark::Stroke::Rounded
                        : Mark::Stroke::Solid};
}

std::vector<Mark> marksOf(std::string_view line)
{
    std::vector<Mark> marks;
    for (line = trimmedRight(line); !line.empty(); line.remove_prefix(firstCharacter(line).size())) {
        // A terminal's colours.
        while (line.starts_with("\x1B[") && line.find('m') != std::string_view::npos)
            line.remove_prefix(line.find('m') + 1);
        if (line.empty())
            break;
        marks.push_back(markOf(codePointOf(firstCharacter(line))));
    }
    return marks;
}

bool hasLines(std::string_view line)
{
    return line.find("\xE2\x94") != std::string_view::npos || line.find("\xE2\x95") != std::string_view::npos;
}

/// The lines under a size line at `line`, if they show every post of a maze of that size, and nothing else.
std::vector<int> findSizedDrawing(const Text& text, int line)
{
    const std::optional<Size> size = sizeInLine(text.line(line));
    std::vector<int> lines;

    while (size && ++line < text.lineCount() && std::ssize(lines) <= size->rows) {
        const std::string_view posts = trimmed(text.line(line));
        if (posts.empty())
            continue;
        const bool startsAtPost = posts.starts_with(lonePost) || hasLines(firstCharacter(posts));
        if (!startsAtPost || countCharacters(posts) != 2 * static_cast<std::size_t>(size->cols) + 1)
            return {};
        const std::vector<Mark> marks = marksOf(posts);
        // A terminal's colour codes count as characters, but make no marks.
        if (marks.size() != countCharacters(posts) || std::ranges::any_of(marks, &Mark::isWriting))
            return {};
        lines.push_back(line);
    }
    return size && std::ssize(lines) - 1 == size->rows ? lines : std::vector<int>();
}

/// The size line of such a drawing, or else the top border: not a rule under a title, which has no wall
/// going down from it.
std::optional<int> findTop(const Source& source)
{
    return source.findLine([&text = source.text](int line) {
        constexpr std::size_t enough = 64;
        if (!findSizedDrawing(text, line).empty())
            return true;
        if (!hasLines(text.line(line).substr(0, indentOf(text.line(line)) + enough)))
            return false;
        const std::vector<Mark> marks = marksOf(text.line(line));
        return std::ranges::any_of(marks, [](Mark mark) { return mark.has(Direction::South); });
    });
}

/// Where the top border is solid, a dashed line and its rounded bends are a solution. Returns whether there
/// was one.
bool eraseTrail(std::vector<std::vector<Mark>>& lines)
{
    const auto countOf = [](const std::vector<Mark>& line, Mark::Stroke stroke) {
        return std::ranges::count(line, stroke, &Mark::stroke);
    };
    const auto hasDashes = [&](const std::vector<Mark>& line) {
        return countOf(line, Mark::Stroke::Dashed) > 0;
    };
    // A solution crosses the border twice at most.
    if (lines.empty() || countOf(lines.front(), Mark::Stroke::Dashed) > 2 ||
        std::ranges::none_of(lines, hasDashes))
        return false;
    const bool wallsAreRounded = countOf(lines.front(), Mark::Stroke::Rounded) > 0;
    for (std::vector<Mark>& line : lines) {
        std::ranges::replace_if(
            line,
            [&](Mark mark) {
                return mark.stroke == Mark::Stroke::Dashed ||
                       (mark.stroke == Mark::Stroke::Rounded && !wallsAreRounded);
            },
            Mark{});
    }
    return true;
}

class Drawing {
public:
    explicit Drawing(std::vector<std::vector<Mark>> lines) : lines_(std::move(lines)), left_(Level::maxSide)
    {
        int right = 0;
        for (const auto& line : lines_) {
            const auto isLine = [](Mark mark) { return !mark.arms().empty(); };
            if (std::ranges::none_of(line, isLine))
                continue;
            left_ = std::min(left_, static_cast<int>(std::ranges::find_if(line, isLine) - line.begin()));
            right = std::max(
                right, static_cast<int>(line.rend() - std::find_if(line.rbegin(), line.rend(), isLine)));
        }
        size_ = {static_cast<int>(lines_.size()), right - left_};
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int left() const { return left_; }
    [[nodiscard]] Mark at(Cell place) const
    {
        const auto& line = lines_[static_cast<std::size_t>(place.row)];
        const auto col = static_cast<std::size_t>(left_) + static_cast<std::size_t>(place.col);
        return col < line.size() ? line[col] : Mark{};
    }

    /// Lines and characters from post to post: the largest that puts every corner and wall on a post.
    [[nodiscard]] Size pitch() const
    {
        Size pitch{size_.rows - 1, size_.cols - 1};
        for (const Cell place : Rect::at({}, size_)) {
            const Directions arms = at(place).arms();
            if (!arms.empty() && arms.bits() != 0b0101 && pitch.rows != 1)
                pitch.rows = std::gcd(pitch.rows, place.row);
            if (!arms.empty() && arms.bits() != 0b1010 && (pitch.cols == 0 || place.col % pitch.cols != 0))
                pitch.cols = std::gcd(pitch.cols, place.col);
        }
        // A wall that stops short of any other has a post at its end too, unless it is drawn loosely.
        const Size ends = pitchOfLooseEnds(pitch);
        return {ends.rows > 1 ? ends.rows : pitch.rows, ends.cols > 1 ? ends.cols : pitch.cols};
    }

private:
    [[nodiscard]] Size pitchOfLooseEnds(Size pitch) const
    {
        const Rect whole = Rect::at({}, size_);
        if (pitch.rows <= 2 && pitch.cols <= 2)
            return pitch;
        for (const Cell place : whole) {
            for (const Direction arm : at(place).arms()) {
                const bool isUpright = arm == Direction::North || arm == Direction::South;
                if (whole.contains(place.toward(arm)) && !at(place.toward(arm)).has(opposite(arm)))
                    pitch = {isUpright ? std::gcd(pitch.rows, place.row) : pitch.rows,
                             isUpright ? pitch.cols : std::gcd(pitch.cols, place.col)};
            }
        }
        return pitch;
    }

    std::vector<std::vector<Mark>> lines_;
    int left_;
    Size size_;
};

Size pitchOf(const Drawing& drawing, std::optional<Size> said)
{
    const Size found = drawing.pitch();
    const auto [height, width] = drawing.size();
    if (said && (height - 1) % said->rows == 0 && (width - 1) % said->cols == 0) {
        const Size pitch{(height - 1) / said->rows, (width - 1) / said->cols};
        if (pitch.area() > 0 && found.rows % pitch.rows == 0 && found.cols % pitch.cols == 0)
            return pitch;
    }
    return found;
}

void readWalls(const Source& source, int top, const Drawing& drawing, Size pitch, Maze& maze)
{
    const auto stands = [&](Cell post, Direction arm) {
        const Cell from{post.row * pitch.rows, post.col * pitch.cols};
        const Cell to = arm == Direction::East ? from + Cell{0, pitch.cols} : from + Cell{pitch.rows, 0};
        // Some drawings end a wall with a whole dash or bar, so one loose arm is no wall.
        const bool isLong = (arm == Direction::East ? pitch.cols : pitch.rows) > 1;
        if (isLong)
            return drawing.at(from.toward(arm)).has(arm) &&
                   drawing.at(to.toward(opposite(arm))).has(opposite(arm));
        if (drawing.at(from).has(arm) != drawing.at(to).has(opposite(arm)) && pitch.cols > 1) {
            throw ReadError({top + to.row + 1, drawing.left() + to.col + 1},
                            "this character does not join up with the one above it");
        }
        return drawing.at(from).has(arm) && drawing.at(to).has(opposite(arm));
    };
    for (const Cell post : Rect{0, 0, maze.numRows() + 1, maze.numCols() + 1}) {
        if (post.col == 0)
            source.progress.report(post.row, maze.numRows());
        if (post.col < maze.numCols())
            maze.setOpen({post, Direction::North}, !stands(post, Direction::East));
        if (post.row < maze.numRows())
            maze.setOpen({post, Direction::West}, !stands(post, Direction::South));
    }
}

std::vector<Lettered> lettersIn(const Drawing& drawing, Size pitch, const Maze& maze)
{
    const Rect whole = Rect::at({}, drawing.size());
    std::vector<Lettered> letters;
    for (const Cell place : whole) {
        const Mark mark = drawing.at(place);
        if (!mark.isWriting())
            continue;
        Lettered letter{static_cast<char>(mark.code),
                        maze.bounds().clamped({place.row / pitch.rows, place.col / pitch.cols})};
        for (const Direction side : allDirections) {
            if (mark.arrow && !whole.contains(place.toward(side)))
                letter = letterOfArrow(*mark.arrow, letter.cell, side).value_or(letter);
        }
        letters.push_back(letter);
    }
    return letters;
}

Maze readSizedDrawing(Source& source, int sizeLine, const std::vector<int>& lines)
{
    Maze maze = source.newMaze(sizeInLine(source.text.line(sizeLine)).value(), sizeLine);
    for (int row = 0; row <= maze.numRows(); ++row) {
        source.progress.report(row, maze.numRows());
        const std::vector<Mark> marks =
            marksOf(trimmed(source.text.line(lines[static_cast<std::size_t>(row)])));
        for (int col = 0; col <= maze.numCols(); ++col) {
            const Mark post = marks[2 * static_cast<std::size_t>(col)];
            if (col < maze.numCols())
                maze.setOpen({{row, col}, Direction::North}, !post.has(Direction::East));
            if (row < maze.numRows())
                maze.setOpen({{row, col}, Direction::West}, !post.has(Direction::South));
        }
    }
    source.dropTextAround(sizeLine, lines.back());
    return maze;
}

Design read(Source& source)
{
    const Text& text = source.text;
    const auto top = findTop(source);
    if (!top)
        throw ReadError({}, "there is no picture of box-drawing characters here");
    if (const std::vector<int> sized = findSizedDrawing(text, *top); !sized.empty())
        return readSizedDrawing(source, *top, sized);
    std::vector<std::vector<Mark>> lines;
    int last = *top;
    for (int line = *top;
         hasLines(text.line(line)) || (trimmed(text.line(line)).empty() && hasLines(text.line(line + 1)));
         ++line) {
        const bool hasEnded = !lines.empty() && std::ranges::none_of(lines.back(), [](Mark mark) {
            return mark.has(Direction::South);
        });
        if (hasEnded && !hasLines(text.line(line)))
            break;
        if (hasLines(text.line(line))) {
            lines.push_back(marksOf(text.line(line)));
            last = line;
        }
    }
    if (eraseTrail(lines)) {
        source.notes.emplace_back("skipped the dashed line, which is a solution");
        source.unkept.emplace_back("the solution that is drawn in");
    }
    for (int line = last + 1; line < text.lineCount(); ++line) {
        const std::vector<Mark> marks = marksOf(hasLines(text.line(line)) ? text.line(line) : "");
        if (std::ranges::any_of(marks, [](Mark mark) { return mark.has(Direction::North); }))
            throw text.errorAt(line, 0, "the picture goes on here after other text; keep one maze in a file");
    }
    if (lines.size() < 2 ||
        std::ranges::any_of(lines.back(), [](Mark mark) { return mark.has(Direction::South); }))
        throw text.errorAt(last, 0, "walls run down from the last line; the file was cut off");
    const bool isLastLineShort = 2 + lines.back().size() < lines[lines.size() - 2].size();

    const Drawing drawing(std::move(lines));
    const std::optional<Size> said = sizeInLine(text.line(*top - 1));
    const Size pitch = pitchOf(drawing, said);
    if (pitch.area() <= 0)
        throw text.errorAt(*top, 0, "this picture has no rooms");
    Maze maze = source.newMaze(
        {(drawing.size().rows - 1) / pitch.rows, (drawing.size().cols - 1) / pitch.cols}, *top);
    readWalls(source, *top, drawing, pitch, maze);
    if (isLastLineShort)
        source.suspectCutOff(last, "the last line is short");

    placeLetters(source, lettersIn(drawing, pitch, maze), maze);
    source.dropTextAround(said == maze.size() ? *top - 1 : *top, last);
    return maze;
}

Directions armsAt(const Maze& maze, Cell post)
{
    const auto stands = [&maze](Wall wall) {
        return (maze.contains(wall.first()) || maze.contains(wall.second())) && !maze.isOpen(wall);
    };
    const Cell above = post.toward(Direction::North);
    const Cell before = post.toward(Direction::West);
    return Directions(static_cast<unsigned>(stands({above, Direction::West})) |
                      2U * static_cast<unsigned>(stands({post, Direction::North})) |
                      4U * static_cast<unsigned>(stands({post, Direction::West})) |
                      8U * static_cast<unsigned>(stands({before, Direction::North})));
}

/// Whether the walls alone reach all four corners and every line, as a reader needs to find the drawing.
bool showsItsExtent(const Maze& maze)
{
    const auto hasArms = [&maze](Cell post) { return !armsAt(maze, post).empty(); };
    const auto [rows, cols] = maze.size();
    for (int row = 0; row <= rows; ++row) {
        if (std::ranges::none_of(Rect::at({row, 0}, {1, cols + 1}), hasArms))
            return false;
    }
    const bool hangsFromTop = std::ranges::any_of(Rect::at({}, {1, cols + 1}), [&maze](Cell post) {
        return armsAt(maze, post).contains(Direction::South);
    });
    return hangsFromTop && hasArms({0, 0}) && hasArms({0, cols}) && hasArms({rows, 0}) &&
           hasArms({rows, cols});
}

void write(const Maze& maze, std::ostream& out, Progress progress)
{
    // Straight walls do not show their posts, so a sparse maze cannot be measured without being told.
    const Rect posts{0, 0, maze.numRows() + 1, maze.numCols() + 1};
    Size pitch = maze.size();
    for (auto post = posts.begin(); post != posts.end() && pitch.area() > 1; ++post) {
        const unsigned arms = armsAt(maze, *post).bits();
        pitch = {arms != 0 && arms != 0b0101 ? std::gcd(pitch.rows, (*post).row) : pitch.rows,
                 arms != 0 && arms != 0b1010 ? std::gcd(pitch.cols, (*post).col) : pitch.cols};
    }
    const bool isDotted = !showsItsExtent(maze);
    if (pitch.area() > 1 || isDotted)
        out << toText(maze.size()) << '\n';

    std::string line;
    for (const Cell post : posts) {
        const Directions arms = armsAt(maze, post);
        line += isDotted && arms.empty() ? lonePost : lightLines[arms.bits()];
        line += post.col == maze.numCols() ? "\n" : arms.contains(Direction::East) ? lightLines[0b1010] : " ";
        if (post.col == maze.numCols()) {
            progress.report(post.row, maze.numRows());
            out << line;
            line.clear();
        }
    }
}

} // namespace

const Format entry{
    .id = "box",
    .title = "Box drawing",
    .extension = "txt",
    .recognises = [](Source& source) { return findTop(source).has_value(); },
    .read = read,
    .writeMaze = write,
};

} // namespace mazewright::box
