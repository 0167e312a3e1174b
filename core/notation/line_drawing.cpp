#include "core/notation/line_drawing.h"

#include "core/notation/lettering.h"
#include "core/notation/missing_posts.h"

#include <numeric>
#include <ostream>

namespace mazewright {
namespace {

constexpr std::string_view dashes = "-=";

bool isPostLine(std::string_view text, char post)
{
    const std::string allowed{post, '-', '=', ' '};
    return text.size() >= 3 && text.front() == post && text.back() == post &&
           text.find_first_not_of(allowed) == std::string_view::npos;
}

/// The pacman format has these symbols too, but with a space after each.
bool isSpacedOut(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] == ' ') != (at % 2 == 1))
            return false;
    }
    return true;
}

class DrawingReader {
public:
    DrawingReader(Source& source, int top)
        : source_(source),
          text_(source.text),
          indent_(indentOf(text_.line(top))),
          post_(text_.line(top)[indent_]),
          width_(trimmed(text_.line(top)).size())
    {
        findPostLines(top);
        findPitch();
    }

    LineDrawing read()
    {
        const int rows = static_cast<int>(postLines_.size()) - 1;
        if (rows == 0)
            throw text_.errorAt(postLines_.front(), 0,
                                "the picture ends after its top border; the file looks cut off");
        Maze maze = source_.newMaze({rows, static_cast<int>((width_ - 1) / pitch_)}, postLines_.front());
        // Solid rooms first, since making one closes its walls.
        for (int row = 0; row < rows; ++row)
            forEachRoomLine(row, [&](int line) {
                readContents(line, row, maze);
                readArrows(line, row, maze);
            });
        for (int row = 0; row <= rows; ++row) {
            source_.progress.report(row, rows);
            readHorizontals(row, maze);
            if (row < rows)
                readVerticals(row, maze);
        }
        placeLetters(source_, letters_, maze);
        return {std::move(maze), postLines_.front(), postLines_.back()};
    }

private:
    [[nodiscard]] std::string_view body(int line) const
    {
        const std::string_view whole = trimmedRight(text_.line(line));
        return whole.substr(std::min(indent_, indentOf(whole)));
    }

    [[nodiscard]] ReadError errorAt(int line, std::size_t offset, const std::string& message) const
    {
        return text_.errorAt(line, indent_ + offset, message);
    }

    [[nodiscard]] bool startsLikePostLine(int line) const
    {
        const std::string_view text = body(line);
        return text.starts_with(post_) && isOneOf(charAt(text, 1), "-= ");
    }

    void findPostLines(int top)
    {
        std::optional<int> roomLine;
        for (int line = top; line < text_.lineCount(); ++line) {
            const std::string_view text = body(line);
            const bool isFull = text.size() == width_ && text.back() == post_;
            if (startsLikePostLine(line) && (roomLine || isFull)) {
                if (text.size() != width_) {
                    throw errorAt(line, std::min(text.size(), width_),
                                  concat("this line is ", text.size(),
                                         " characters wide, but the top border is ", width_,
                                         line + 1 == text_.lineCount() ? "; the file may be cut off" : ""));
                }
                postLines_.push_back(line);
                roomLine.reset();
            } else if (text.starts_with('|') ||
                       (!text.empty() && isPostLine(body(nextFilledLine(text_, line + 1)), post_))) {
                roomLine = line;
            } else if (!text.empty()) {
                break;
            }
        }
        if (roomLine)
            throw errorAt(*roomLine, 0,
                          "there is no line of posts under these rooms; the file looks cut off");
        if (postLines_.empty())
            throw errorAt(top, 0, "this border does not fit the drawing under it");
        for (int line = postLines_.back() + 1; line < text_.lineCount(); ++line) {
            if (body(line).size() == width_ && isPostLine(body(line), post_))
                throw errorAt(line, 0, "the picture goes on here after other text; keep one maze in a file");
        }
    }

    /// From the posts of several lines, so that a post typed as a dash does no harm.
    void findPitch()
    {
        pitch_ = width_ - 1;
        const std::span lines = std::span(postLines_).first(std::min<std::size_t>(postLines_.size(), 32));
        for (std::size_t at = 1; at < width_; ++at) {
            if (std::ranges::any_of(lines, [&](int line) { return body(line)[at] == post_; }))
                pitch_ = std::gcd(pitch_, at);
        }
        if (pitch_ < 2)
            throw errorAt(postLines_.front(), 0, "the posts of this picture are not evenly spaced");
    }

    template <class Visit>
    void forEachRoomLine(int row, Visit visit) const
    {
        const auto index = static_cast<std::size_t>(row);
        for (int line = postLines_[index] + 1; line < postLines_[index + 1]; ++line) {
            if (!body(line).empty())
                visit(line);
        }
    }

    /// Whether the symbol stands in many rooms, as coins or a trail do, and so may stand in a doorway too.
    [[nodiscard]] bool isStrewn(char symbol) const
    {
        return written_[static_cast<unsigned char>(symbol)] > 2 && !isOneOf(symbol, "#-=") && symbol != post_;
    }

    void readHorizontals(int row, Maze& maze) const
    {
        const int line = postLines_[static_cast<std::size_t>(row)];
        const std::string_view text = body(line);
        for (int col = 0; col < maze.numCols(); ++col) {
            const std::size_t start = static_cast<std::size_t>(col) * pitch_ + 1;
            const bool open = !isOneOf(text[start], dashes);
            for (std::size_t at = start; at < start + pitch_ - 1; ++at) {
                if (open ? text[at] != ' ' && !isStrewn(text[at]) : text[at] != text[start])
                    throw errorAt(
                        line, at,
                        concat("a wall is all \"-\" or all spaces, but here is ", quotedAt(text, at)));
            }
            const Wall wall({row, col}, Direction::North);
            maze.setOpen(wall, open && maze.hasWall(wall));
        }
    }

    void readVerticals(int row, Maze& maze) const
    {
        std::vector<char> closed(static_cast<std::size_t>(maze.numCols()) + 1);
        forEachRoomLine(row, [&](int line) {
            const std::string text = oneBytePerColumn(line);
            if (text.size() > width_)
                throw errorAt(line, width_, "this line runs past the right border");
            for (std::size_t col = 0; col < closed.size(); ++col) {
                const char symbol = charAt(text, col * pitch_);
                if (symbol != '|' && symbol != ' ' && !isOneOf(symbol, trailMarks) && !isStrewn(symbol))
                    throw errorAt(
                        line, col * pitch_,
                        concat("expected \"|\" or a space, but here is ", quotedAt(text, col * pitch_)));
                closed[col] = static_cast<char>(closed[col] | static_cast<char>(symbol == '|'));
            }
        });
        for (std::size_t col = 0; col < closed.size(); ++col) {
            const Wall wall({row, static_cast<int>(col)}, Direction::West);
            maze.setOpen(wall, closed[col] == 0 && maze.hasWall(wall));
        }
    }

    void readContents(int line, int row, Maze& maze)
    {
        const std::string text = oneBytePerColumn(line);
        for (std::size_t at = 0; at < std::min(text.size(), width_ - 1); ++at) {
            if (text[at] == ' ' || at % pitch_ == 0)
                continue;
            const Cell room{row, static_cast<int>(at / pitch_)};
            if (text[at] == '|' || text[at] == '\t')
                throw errorAt(line, at,
                              concat("there is ", quotedAt(text, at),
                                     " inside a room; walls must line up with the posts"));
            ++written_[static_cast<unsigned char>(text[at])];
            if (text[at] == '#')
                maze.setSolid(room, true);
            else if (letters_.empty() || letters_.back().cell != room)
                letters_.push_back({text[at], room});
            else
                letters_.back().letter = '?';
        }
    }

    void readArrows(int line, int row, const Maze& maze)
    {
        const std::string text = oneBytePerColumn(line);
        for (const auto& [at, side] :
             {std::pair(std::size_t{0}, Direction::West), std::pair(width_ - 1, Direction::East)}) {
            const auto arrow = arrowOf(static_cast<unsigned char>(charAt(text, at)));
            if (const auto letter =
                    arrow
                        ? letterOfArrow(*arrow, {row, side == Direction::West ? 0 : maze.numCols() - 1}, side)
                        : std::nullopt)
                letters_.push_back(*letter);
        }
    }

    static char asciiFor(std::string_view character)
    {
        const auto arrow = arrowOf(codePointOf(character));
        return character == "\u00A0"      ? ' '
               : arrow == Direction::East ? '>'
               : arrow == Direction::West ? '<'
                                          : '*';
    }

    [[nodiscard]] std::string oneBytePerColumn(int line) const
    {
        std::string_view rest = body(line);
        if (countCharacters(rest) == rest.size())
            return std::string(rest);
        std::string text;
        for (; !rest.empty(); rest.remove_prefix(firstCharacter(rest).size()))
            text += firstCharacter(rest).size() == 1 ? rest.front() : asciiFor(firstCharacter(rest));
        return text;
    }

    /// What people draw a solution with, through the doorways.
    static constexpr std::string_view trailMarks = ".*<>";

    Source& source_;
    const Text& text_;
    std::size_t indent_;
    char post_;
    std::size_t width_;
    std::size_t pitch_ = 0;
    std::vector<int> postLines_;
    std::vector<Lettered> letters_;
    std::array<std::int64_t, 256> written_{}; ///< How often each byte stands in the rooms.
};

} // namespace

std::optional<int> findLineDrawing(const Source& source, std::string_view posts)
{
    const auto isMaybeTop = [&](int line) {
        const std::string_view text = trimmed(source.text.line(line));
        return !text.empty() && isOneOf(text.front(), posts) && isPostLine(text, text.front());
    };
    const auto top = source.findLine(isMaybeTop);
    if (!top)
        return std::nullopt;
    const std::string_view text = trimmed(source.text.line(*top));
    const std::string_view above = trimmed(source.text.line(*top - 1));
    const bool isDoubleSpaced = trimmed(source.text.line(*top + 1)).empty();
    const std::string_view below = trimmed(source.text.line(*top + (isDoubleSpaced ? 2 : 1)));
    const bool isInsideGrid = above.size() == text.size() && !below.empty() && isSpacedOut(above);
    const bool hasAdjacentPosts = text.find(std::string(2, text.front())) != std::string_view::npos;
    const bool isPacmanRow =
        isSpacedOut(text) && (isInsideGrid || text.find_first_of(dashes) != std::string_view::npos ||
                              (below.size() == text.size() && !below.starts_with('|') && isSpacedOut(below)));
    return isPacmanRow || hasAdjacentPosts ? std::nullopt : top;
}

LineDrawing readLineDrawing(Source& source)
{
    if (std::optional<MendedDrawing> whole = withPostsMended(source)) {
        Source mended(std::move(whole->text), source.options, source.progress);
        LineDrawing drawing = DrawingReader(mended, whole->top).read();
        source.notes = std::move(mended.notes);
        source.unkept = std::move(mended.unkept);
        return drawing;
    }
    const auto top = findLineDrawing(source);
    if (!top)
        throw ReadError({}, "there is no picture here that starts with a line such as \"+---+---+\"");
    return DrawingReader(source, *top).read();
}

Design readBareLineDrawing(Source& source)
{
    LineDrawing drawing = readLineDrawing(source);
    const Maze& maze = drawing.maze;
    bool hasDoor = false;
    forEachWallWithin(maze.bounds(), [&](Wall wall) { hasDoor = hasDoor || maze.isOpen(wall); });
    // Only writing in the rooms has been left unkept so far.
    if (!hasDoor && !source.unkept.empty() && source.options.format == nullptr)
        throw source.text.errorAt(drawing.firstLine, 0,
                                  "this is a table or a box with text in it, and no maze: it has no door");
    checkBottomBorder(source, maze, drawing.lastLine);
    source.dropTextAround(drawing.firstLine, drawing.lastLine);
    return std::move(drawing.maze);
}

void checkBottomBorder(Source& source, const Maze& maze, int lastLine)
{
    int bottomGaps = 0;
    int otherGaps = 0;
    forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) {
        (side == Direction::South ? bottomGaps : otherGaps) += static_cast<int>(maze.isOpen({room, side}));
    });
    source.checkBorder(lastLine, otherGaps, bottomGaps, maze.numCols());
}

void writeLineDrawing(const Maze& maze, char post, std::ostream& out, Progress progress,
                      std::span<const Cell> way)
{
    std::vector<Cell> trail(way.begin(), way.end());
    std::ranges::sort(trail);
    auto step = trail.begin();

    constexpr std::size_t pitch = 4;
    const auto isDrawn = [&maze](Wall wall) { return static_cast<std::size_t>(!maze.isOpen(wall)); };
    const auto offsetOf = [](int col) { return static_cast<std::size_t>(col) * pitch; };
    const Markers& markers = maze.markers();
    auto goal = markers.goals.begin();
    std::string line(offsetOf(maze.numCols()) + 2, '\n');

    for (int row = 0; row <= maze.numRows(); ++row) {
        progress.report(row, maze.numRows());
        line.front() = post;
        for (int col = 0; col < maze.numCols(); ++col) {
            std::fill_n(&line[offsetOf(col) + 1], pitch - 1, " -"[isDrawn({{row, col}, Direction::North})]);
            line[offsetOf(col + 1)] = post;
        }
        out << line;
        if (row == maze.numRows())
            break;

        line.front() = " |"[isDrawn({{row, 0}, Direction::West})];
        for (int col = 0; col < maze.numCols(); ++col) {
            std::fill_n(&line[offsetOf(col) + 1], pitch - 1, maze.isSolid({row, col}) ? '#' : ' ');
            line[offsetOf(col + 1)] = " |"[isDrawn({{row, col}, Direction::East})];
        }
        const auto letter = [&](Cell room, char symbol) {
            if (room.row == row && !maze.isSolid(room))
                line[offsetOf(room.col) + pitch / 2] = symbol;
        };
        for (; step != trail.end() && step->row == row; ++step)
            letter(*step, '*');
        for (; goal != markers.goals.end() && goal->row == row; ++goal)
            letter(*goal, 'G');
        if (markers.start)
            letter(*markers.start, 'S');
        out << line;
    }
}

} // namespace mazewright
