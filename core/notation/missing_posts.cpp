#include "core/notation/missing_posts.h"

namespace mazewright {
namespace {

/// A line of posts whose ends may be bars or dashes.
bool isLoosePostLine(std::string_view text)
{
    return text.size() >= 3 &&
           text.substr(1, text.size() - 2).find_first_not_of("+- ") == std::string_view::npos &&
           isOneOf(text.front(), "+-|") && isOneOf(text.back(), "+-|");
}

/// The text with a post at both ends of every second line from `top` on. The lines keep their numbers.
std::string withBorderPosts(const Text& text, int top)
{
    const std::size_t indent = indentOf(text.line(top + 2));
    const std::size_t width = trimmedRight(text.line(top + 2)).size();
    std::string mended;
    for (int number = 0; number < text.lineCount(); ++number) {
        std::string line(trimmedRight(text.line(number)));
        if (number >= top && (number - top) % 2 == 0 && isLoosePostLine(trimmed(line)) &&
            line.size() + 1 >= width) {
            line.resize(std::max(line.size(), width), '-');
            line[indent] = line.back() = '+';
        }
        mended += line + '\n';
    }
    return mended;
}

/// The top of a drawing that has dashes along it, and bars down its side.
std::optional<int> findPlainBorder(const Source& source)
{
    return source.findLine([&text = source.text](int line) {
        const std::string_view top = trimmed(text.line(line));
        const std::string_view posts = trimmed(text.line(line + 2));
        return top.starts_with('-') && isLoosePostLine(top) && trimmed(text.line(line + 1)).ends_with('|') &&
               posts.starts_with('|') && isLoosePostLine(posts) && posts.find('+') != std::string_view::npos;
    });
}

/// The top of a drawing such as " --- --- " over "|   |   |".
std::optional<int> findPostlessTop(const Source& source)
{
    return source.findLine([&text = source.text](int line) {
        const std::string_view top = trimmedRight(text.line(line));
        const std::string_view rooms = trimmedRight(text.line(line + 1));
        const std::string_view walls = trimmed(top);
        const std::size_t pitch = walls.find(' ') + 1;
        if (pitch < 2 || indentOf(top) == 0 || !walls.starts_with('-') || (walls.size() + 1) % pitch != 0)
            return false;
        for (std::size_t at = 0; at < walls.size(); ++at) {
            if (walls[at] != ((at + 1) % pitch == 0 ? ' ' : '-'))
                return false;
        }
        return charAt(rooms, indentOf(top) - 1) == '|' ||
               (rooms.size() == top.size() + 1 && rooms.ends_with('|'));
    });
}

std::string withAllPosts(const Text& text, int top)
{
    const std::string_view border = trimmedRight(text.line(top));
    const std::size_t pitch = trimmed(border).find(' ') + 1;
    std::string mended;
    bool isInDrawing = false;
    for (int number = 0; number < text.lineCount(); ++number) {
        std::string line(trimmedRight(text.line(number)));
        const bool isOfWalls = (number - top) % 2 == 0;
        isInDrawing =
            number == top ||
            (isInDrawing && (isOfWalls ? line.find_first_not_of("- ") == std::string::npos : !line.empty()));
        if (isInDrawing && isOfWalls) {
            line.resize(std::max(line.size(), border.size() + 1), ' ');
            for (std::size_t at = indentOf(border) - 1; at <= border.size(); at += pitch)
                line[at] = '+';
        }
        mended += line + '\n';
    }
    return mended;
}

} // namespace

bool lacksPosts(const Source& source)
{
    return findPlainBorder(source) || findPostlessTop(source);
}

std::optional<MendedDrawing> withPostsMended(const Source& source)
{
    if (const auto top = findPlainBorder(source))
        return MendedDrawing{withBorderPosts(source.text, *top), *top};
    if (const auto top = findPostlessTop(source))
        return MendedDrawing{withAllPosts(source.text, *top), *top};
    return std::nullopt;
}

} // namespace mazewright
