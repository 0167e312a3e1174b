#include "core/text/text.h"

#include "core/model/words.h"

#include <mazewright/board.h>

#include <istream>

namespace mazewright {
namespace {

ReadError lineTooLong(int line)
{
    return {{line, 1}, concat("this line is longer than the limit of ", Text::maxLineBytes >> 20U, " MiB")};
}

ReadError notText()
{
    return {{}, "this is not a text file, so it is no maze or level"};
}

ReadError fileTooLarge()
{
    return {{}, concat("the file is larger than the limit of ", Text::maxBytes >> 20U, " MiB")};
}

ReadError tooManyLines()
{
    return {{}, concat("the file has more than the limit of ", Text::maxLines, " lines")};
}

} // namespace

Text::Text(std::string bytes) : encoding_(encodingOf(bytes)), content_(decoded(std::move(bytes)))
{
    if (content_.size() > maxBytes)
        throw fileTooLarge();
    if (content_.find('\0') != std::string::npos)
        throw notText();
    findLines();
}

void Text::findLines()
{
    const std::size_t firstFeed = content_.find('\n');
    if (firstFeed == std::string::npos && content_.find('\r') != std::string::npos)
        lineEnd_ = "\r";
    else if (firstFeed != std::string::npos && firstFeed > 0 && content_[firstFeed - 1] == '\r')
        lineEnd_ = "\r\n";

    for (std::size_t start = 0; start < content_.size();) {
        lineStarts_.push_back(static_cast<std::uint32_t>(start));
        const std::size_t end = std::min(content_.find(lineEnd_.back(), start), content_.size());
        if (end - start > maxLineBytes)
            throw lineTooLong(static_cast<int>(lineStarts_.size()));
        if (lineStarts_.size() > maxLines)
            throw tooManyLines();
        start = end + 1;
    }
    lineStarts_.push_back(static_cast<std::uint32_t>(content_.size()));
}

std::string_view Text::lineWithEnd(int number) const
{
    if (number < 0 || number >= lineCount())
        return {};
    const auto index = static_cast<std::size_t>(number);
    return content().substr(lineStarts_[index], lineStarts_[index + 1] - lineStarts_[index]);
}

std::string_view Text::line(int number) const
{
    const std::string_view whole = lineWithEnd(number);
    return whole.substr(0, whole.find_last_not_of("\r\n") + 1);
}

ReadError Text::errorAt(int number, std::size_t offset, const std::string& message,
                        ReadError::Cause cause) const
{
    const std::string_view before = line(number).substr(0, offset);
    return {
        {number + 1, static_cast<int>(countCharacters(before) + offset - before.size()) + 1}, message, cause};
}

std::string readAll(std::istream& in, std::size_t expected, Progress progress)
{
    if (expected > Text::maxBytes)
        throw fileTooLarge();
    std::string bytes;
    bytes.reserve(expected);
    detail::preferLargePages(bytes.data(), bytes.capacity());
    std::vector<char> buffer(std::size_t{1} << 16U);
    std::size_t sinceLineEnd = 0;
    while (in.read(buffer.data(), std::ssize(buffer)) || in.gcount() > 0) {
        const std::string_view chunk(buffer.data(), static_cast<std::size_t>(in.gcount()));
        if (bytes.size() + chunk.size() > Text::maxBytes)
            throw fileTooLarge();
        // From a pipe, growing by doubling would copy everything many times. Untouched pages cost nothing.
        if (constexpr std::size_t large = std::size_t{4} << 20U;
            bytes.size() > large && bytes.size() + chunk.size() > bytes.capacity()) {
            bytes.reserve(Text::maxBytes);
            detail::preferLargePages(bytes.data(), bytes.capacity());
        }
        bytes += chunk;
        if (bytes.size() == chunk.size() && encodingOf(chunk) <= Encoding::Utf8WithBom &&
            chunk.find('\0') != std::string_view::npos)
            throw notText();
        const bool hasLineEnd =
            chunk.find('\n') != std::string_view::npos || chunk.find('\r') != std::string_view::npos;
        sinceLineEnd = hasLineEnd ? 0 : sinceLineEnd + chunk.size();
        if (sinceLineEnd > 2 * Text::maxLineBytes)
            throw lineTooLong(static_cast<int>(std::ranges::count(bytes, '\n')) + 1);
        progress.report(std::ssize(bytes), static_cast<std::int64_t>(2 * expected));
    }
    if (in.bad())
        throw Error("the file cannot be read");
    return bytes;
}

int nextFilledLine(const Text& text, int line)
{
    while (line < text.lineCount() && trimmed(text.line(line)).empty())
        ++line;
    return line;
}

} // namespace mazewright
