#pragma once

#include "core/model/progress.h"
#include "core/text/encoding.h"
#include "core/text/scanning.h"

#include <mazewright/error.h>

#include <iosfwd>
#include <string_view>
#include <vector>

namespace mazewright {

/// A text file as lines of UTF-8, with what is needed to write the same bytes again. Bytes that are not
/// UTF-8 pass through, each as one character.
class Text {
public:
    static constexpr std::size_t maxBytes = std::size_t{384} << 20U;
    static constexpr std::size_t maxLineBytes = std::size_t{1} << 20U;
    static constexpr std::size_t maxLines = 17'000'000;

    /// Throws ReadError for binary data, or past the limits.
    explicit Text(std::string bytes);

    [[nodiscard]] Encoding encoding() const { return encoding_; }
    [[nodiscard]] std::string_view lineEnd() const { return lineEnd_; }
    [[nodiscard]] std::string_view content() const { return content_; }
    [[nodiscard]] int lineCount() const { return static_cast<int>(lineStarts_.size()) - 1; }
    /// Counted from 0, without its line end. Empty outside the text.
    [[nodiscard]] std::string_view line(int number) const;
    [[nodiscard]] std::string_view lineWithEnd(int number) const;

    /// `offset` is in bytes from the start of the line.
    [[nodiscard]] ReadError errorAt(int number, std::size_t offset, const std::string& message,
                                    ReadError::Cause cause = ReadError::Cause::Malformed) const;

private:
    void findLines();

    Encoding encoding_;
    std::string content_;
    std::vector<std::uint32_t> lineStarts_;
    std::string_view lineEnd_ = "\n";
};

/// The first line from that one on that is not blank, or else the count of lines.
int nextFilledLine(const Text& text, int line);

/// Reads to the end, or throws as soon as a limit of Text is passed. `expected` is the size, if known.
std::string readAll(std::istream& in, std::size_t expected = 0, Progress progress = {});

} // namespace mazewright
