#pragma once

#include "core/io/reading.h"
#include "core/text/symbol_grid.h"

namespace mazewright {

enum class Comments : std::uint8_t { None, AfterHash };

/// A text on its way to being a design: what a format's reader gets, and where it leaves its remarks.
class Source {
public:
    Source(std::string bytes, const ReadOptions& readOptions, Progress reporter)
        : sharedText(std::make_shared<const Text>(std::move(bytes))),
          text(*sharedText),
          options(readOptions),
          progress(reporter)
    {
    }

    const std::shared_ptr<const Text> sharedText;
    const Text& text;
    const ReadOptions& options;
    const Progress progress;
    const Format* format = nullptr; ///< The one that is reading it.
    std::optional<std::string> rotation;
    std::vector<std::string> notes;
    std::vector<std::string> unkept;

    /// Found once, however many formats ask.
    const std::optional<SymbolGrid>& grid(Comments comments = Comments::None);

    /// The built-in legend whose header the text has, or null.
    [[nodiscard]] const Legend* legendOfHeader() const;

    /// The first of the top lines that `test` accepts.
    template <class Test>
    [[nodiscard]] std::optional<int> findLine(Test test) const
    {
        constexpr int longestPreamble = 10'000;
        for (int number = 0; number < std::min(text.lineCount(), longestPreamble); ++number) {
            if (test(number))
                return number;
        }
        return std::nullopt;
    }

    /// Notes the text outside the lines from `first` to `last`. Returns whether there is any.
    bool noteTextAround(int first, int last);
    /// The same, for a format that cannot write that text back.
    void dropTextAround(int first, int last);

    /// Stops the reading, unless the user has named the format or the legend, and so vouched for the file.
    void suspectCutOff(int line, const std::string& evidence);
    /// Suspects a cut if the far side of a border has many gaps where the near side has next to none.
    void checkBorder(int line, int nearGaps, int farGaps, int length, std::string_view farSide = "bottom");

    /// An empty maze without markers, or a ReadError at `line` if the size is past the limits.
    [[nodiscard]] Maze newMaze(Size size, int line) const;

private:
    [[nodiscard]] GridClues cluesFor(Comments comments) const;

    std::array<std::optional<std::optional<SymbolGrid>>, 2> grids_;
};

/// The format that the content is in. Throws ReadError if there is none.
const Format& recognise(Source& source);

} // namespace mazewright
