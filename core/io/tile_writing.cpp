#include "core/io/tile_text.h"
#include "core/legend/symbols.h"
#include "core/model/board_access.h"

#include <cstring>
#include <sstream>

namespace mazewright {
namespace {

class GridWriter {
public:
    GridWriter(const GridWriting& writing, std::ostream& out, Progress progress)
        : writing_(writing),
          out_(out),
          progress_(progress),
          tiles_(static_cast<std::size_t>(writing.size.cols)),
          separator_(writing.separator)
    {
        for (unsigned code = 0; code < spellings_.size(); ++code) {
            spellings_[code] = writing.dialect.spelling(Tile::fromCode(code));
            if (code == outsideTile.code())
                spellings_[code].resize(blankWidth(), ' ');
            firstBytes_[code] = spellings_[code].front();
            singleBytes_ = singleBytes_ && spellings_[code].size() == 1;
        }
        if (writing.old != nullptr) {
            separator_ = writing.old->grid.spacing.separator;
            lineEnd_ = writing.old->text->lineEnd();
        }
    }

    void write()
    {
        if (writing_.old != nullptr)
            followOldFile(*writing_.old->text, writing_.old->grid);
        else
            writeNewRows();
        for (const std::string& line : writing_.linesBelow)
            put(line, lineEnd_);
    }

private:
    /// What stands round the symbols of a row in source code.
    struct RowFrame {
        std::string_view before;
        std::string_view between;
        std::string_view after;
    };

    [[nodiscard]] std::size_t blankWidth() const
    {
        return writing_.old != nullptr ? writing_.old->grid.spacing.symbolWidth : 1;
    }

    /// That of the old file's first, last or a middle row, so that an array stays one when it is resized.
    [[nodiscard]] RowFrame frameFor(int row) const
    {
        if (writing_.old == nullptr || (writing_.old->grid.spacing.kind != Spacing::Kind::Delimited &&
                                        !writing_.old->grid.spacing.quoted))
            return {{}, separator_, {}};
        const SymbolGrid& grid = writing_.old->grid;
        const std::size_t like = row == 0                        ? 0
                                 : row + 1 == writing_.size.rows ? grid.lines.size() - 1
                                                                 : (grid.lines.size() - 1) / 2;
        const std::string_view line = writing_.old->text->line(grid.lines[like]);
        std::vector<std::string_view> symbols;
        grid.spacing.forEachSymbol(
            line, [&symbols](std::string_view symbol) { return !symbols.emplace_back(symbol).empty(); });
        if (symbols.size() < 2 || symbols.back().empty())
            return {{}, separator_, {}};
        return {{line.begin(), symbols.front().begin()},
                {symbols[0].end(), symbols[1].begin()},
                {symbols.back().end(), line.end()}};
    }

    void put(std::string_view line, std::string_view end)
    {
        if (!lastLineEnded_)
            out_ << lineEnd_;
        out_ << line << end;
        lastLineEnded_ = !end.empty();
    }

    void followOldFile(const Text& text, const SymbolGrid& grid)
    {
        const bool sameSize = grid.size() == writing_.size;
        std::size_t row = 0;
        for (int number = 0; number < text.lineCount(); ++number) {
            const std::string_view line = text.line(number);
            const std::string_view end = text.lineWithEnd(number).substr(line.size());
            if (row < grid.lines.size() && grid.lines[row] == number) {
                if (sameSize)
                    put(patchedRow(static_cast<int>(row), line, grid.spacing), end);
                else if (row == 0)
                    writeNewRows();
                ++row;
            } else if (number == grid.sizeLine && !sameSize) {
                const bool rowsFirst = sizeInLine(line).value_or(Size{}).rows == grid.size().rows;
                const auto [rows, cols] = writing_.size;
                put(concat(rowsFirst ? rows : cols, " ", rowsFirst ? cols : rows), end);
            } else if (const auto revised =
                           writing_.reviseLine ? writing_.reviseLine(line) : std::string(line)) {
                put(*revised, end);
            }
        }
    }

    void loadRow(int row)
    {
        progress_.report(row, writing_.size.rows);
        writing_.fillRow(row, tiles_);
    }

    const std::string& patchedRow(int row, std::string_view line, const Spacing& spacing)
    {
        loadRow(row);
        line_.clear();
        std::size_t col = 0;
        std::size_t copied = 0;
        const auto bodyStart = static_cast<std::size_t>(spacing.body(line).data() - line.data());
        std::size_t afterLast = std::min(bodyStart + spacing.indent, line.size());
        std::size_t stripped = 0;
        spacing.forEachSymbol(line, [&](std::string_view symbol) {
            const std::string& wanted = spellings_[tiles_[col].code()];
            const auto offset = static_cast<std::size_t>(symbol.data() - line.data());
            afterLast = offset + symbol.size();
            const bool isStillOutside = tiles_[col] == outsideTile && (symbol == "-" || symbol == "_");
            const bool isSame = wanted == symbol || wanted == spacing.whole(symbol);
            stripped = isSame && spacing.kind == Spacing::Kind::Packed ? wanted.size() - symbol.size() : 0;
            if (!isSame && !isStillOutside) {
                line_.append(line, copied, offset - copied).append(wanted);
                copied = afterLast;
            }
            return ++col < tiles_.size();
        });
        // A short row ends in blanks that were never typed.
        const auto missing = std::span(tiles_).subspan(col);
        if (std::ranges::all_of(missing,
                                [this](Tile tile) { return trimmed(spellings_[tile.code()]).empty(); }))
            return line_.append(line, copied);
        line_.append(line, copied, afterLast - copied).append(stripped, ' ');
        for (; col < tiles_.size(); ++col)
            line_.append(col > 0 ? separator_ : "").append(spellings_[tiles_[col].code()]);
        if (spacing.kind == Spacing::Kind::Delimited && !spacing.quoted)
            return line_.append(line, bodyStart + spacing.body(line).size()); // An array's closing bracket.
        return spacing.quoted ? line_.append(line, afterLast) : line_;
    }

    [[nodiscard]] bool isAllAscii() const
    {
        std::uint8_t allBits = 0;
        for (const Tile tile : tiles_)
            allBits |= static_cast<std::uint8_t>(tile.code() | (tile.code() - 1));
        return allBits < 0x80;
    }

    void writeNewRows()
    {
        const std::size_t stride = separator_.size() + 1;
        for (int row = 0; row < writing_.size.rows; ++row) {
            loadRow(row);
            const RowFrame frame = frameFor(row);
            if (frame.between.empty() && isAllAscii()) {
                line_.assign(reinterpret_cast<const char*>(tiles_.data()), tiles_.size());
            } else if (singleBytes_ && frame.between == separator_ && stride <= 2) {
                line_.assign((tiles_.size() - 1) * stride + 1, separator_.empty() ? ' ' : separator_.front());
                char* next = line_.data();
                for (const Tile tile : std::span(tiles_).first(tiles_.size() - 1)) {
                    *next = firstBytes_[tile.code()];
                    next += stride;
                }
                *next = firstBytes_[tiles_.back().code()];
            } else {
                line_.clear();
                for (const Tile tile : tiles_)
                    line_.append(line_.empty() ? "" : frame.between).append(spellings_[tile.code()]);
            }
            line_.insert(0, frame.before).append(frame.after);
            put(line_, lineEnd_);
        }
    }

    const GridWriting& writing_;
    std::ostream& out_;
    Progress progress_;
    std::vector<Tile> tiles_;
    std::array<std::string, 256> spellings_;
    std::array<char, 256> firstBytes_{};
    bool singleBytes_ = true;
    std::string separator_;
    std::string_view lineEnd_ = "\n";
    std::string line_;
    bool lastLineEnded_ = true;
};

} // namespace

GridWriting levelWriting(const Level& level, std::string_view separator)
{
    const auto fillRow = [&level](int row, std::span<Tile> tiles) {
        static_assert(sizeof(Tile) == sizeof(Code) && std::is_trivially_copyable_v<Tile>);
        std::memcpy(static_cast<void*>(tiles.data()), BoardAccess::codes(level).row(row), tiles.size());
        const auto show = [&](Cell cell, std::optional<Tile> letter) {
            if (letter && cell.row == row && level.isFloor(cell))
                tiles[static_cast<std::size_t>(cell.col)] = *letter;
        };
        const Markers& markers = level.markers();
        auto goal = std::ranges::lower_bound(markers.goals, Cell{row, 0});
        for (; goal != markers.goals.end() && goal->row == row; ++goal)
            show(*goal, level.dialect().goal);
        if (markers.start && markers.start->row == row)
            show(*markers.start, startTileOn(level.dialect(), level.tile(*markers.start)));
    };
    const auto source = sourceOf(level);
    return {level.size(), level.dialect(), fillRow, separator, source ? &source->file : nullptr};
}

void writeBlocks(const Level& level, std::ostream& out, Progress progress)
{
    const Legend& legend = level.dialect().legend;
    const GridWriting writing = levelWriting(level, legend.separator);
    if (writing.old == nullptr && !legend.header.empty())
        out << joined(legend.header, "\n") << "\n\n";
    writeGrid(writing, out, progress);
}

void writeGrid(const GridWriting& writing, std::ostream& out, Progress progress)
{
    const Encoding encoding = writing.old != nullptr ? writing.old->text->encoding() : Encoding::Utf8;
    if (encoding == Encoding::Utf8) {
        GridWriter(writing, out, progress).write();
        return;
    }
    std::ostringstream utf8;
    GridWriter(writing, utf8, progress).write();
    out << encoded(utf8.view(), encoding);
}

} // namespace mazewright
