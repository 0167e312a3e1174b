#include "core/io/tile_text.h"
#include "core/model/board_access.h"

namespace mazewright {
namespace {

bool isPlainAscii(std::string_view text)
{
    unsigned char odd = 0;
    for (const char c : text)
        odd |= static_cast<unsigned char>(static_cast<signed char>(c) < ' ');
    return odd == 0;
}

} // namespace

const SymbolGrid& requireGrid(Source& source, Comments comments)
{
    const std::optional<SymbolGrid>& grid = source.grid(comments);
    if (!grid)
        throw ReadError({}, "there is no grid of symbols in this file");
    if (grid->strayLine)
        throw source.text.errorAt(
            *grid->strayLine, 0, "this line is not a row of the grid, yet there are rows above and below it");

    // Between separators, a row of another length has lost or gained a symbol.
    const bool mayBeRagged =
        grid->hasBlanks || (grid->spacing.kind == Spacing::Kind::Packed && comments == Comments::None);
    if (!mayBeRagged) {
        for (std::size_t row = 0; row < grid->lines.size(); ++row) {
            const int width = grid->widths[row];
            if (const int line = grid->lines[row]; width != grid->width) {
                throw source.text.errorAt(
                    line, trimmedRight(source.text.line(line)).size(),
                    concat("this row has ", counted(width, "symbol"), ", but the others have ", grid->width,
                           line == grid->lines.back() && width < grid->width ? "; the file may be cut off"
                                                                             : ""));
            }
        }
    }
    return *grid;
}

Level readTiles(const Text& text, const SymbolGrid& grid, Dialect dialect, Progress progress)
{
    const Size size = grid.size();
    if (size.rows > Level::maxSide || size.cols > Level::maxSide)
        throw text.errorAt(
            grid.lines.front(), 0,
            concat("this grid is larger than the limit of ", Size{Level::maxSide, Level::maxSide}, " tiles"));
    const Tile filler = grid.hasBlanks ? dialect.tileSpelled(grid.spacing.whole("")) : outsideTile;
    Level level(size, dialect);
    for (int row = 0; row < size.rows; ++row) {
        progress.report(size.rows + row, std::int64_t{2} * size.rows);
        const int number = grid.lines[static_cast<std::size_t>(row)];
        const std::string_view line = text.line(number);
        const std::span codes(BoardAccess::codes(level).row(row), static_cast<std::size_t>(size.cols));
        std::size_t filled = 0;

        const std::string_view whole = grid.spacing.body(line);
        const std::string_view body = whole.substr(std::min(grid.spacing.indent, whole.size()));
        if (grid.spacing.isTight() && isPlainAscii(body)) {
            filled = std::min(body.size(), codes.size());
            std::copy_n(body.begin(), filled, reinterpret_cast<char*>(codes.data()));
        } else {
            grid.spacing.forEachSymbol(line, [&](std::string_view symbol) {
                try {
                    if (symbol == "\t")
                        throw Error("a tab inside a row has no certain width; use spaces");
                    const bool isWhole = grid.spacing.symbolWidth == 1 && !symbol.empty();
                    codes[filled] =
                        static_cast<Code>((isWhole ? dialect.tileSpelled(symbol)
                                                   : dialect.tileSpelled(grid.spacing.whole(symbol)))
                                              .code());
                } catch (const Error& error) {
                    throw text.errorAt(number, static_cast<std::size_t>(symbol.data() - line.data()),
                                       error.what());
                }
                return ++filled < codes.size();
            });
        }
        std::fill(codes.begin() + static_cast<std::ptrdiff_t>(filled), codes.end(),
                  static_cast<Code>(filler.code()));
    }
    level.setDialect(std::move(dialect));
    return level;
}

void attachSource(Level& level, const Source& source, const SymbolGrid& grid)
{
    detail::LevelSource kept{source.format, {source.sharedText, grid}};
    if (source.rotation && level.dialect().hasPaths()) {
        kept.rotationBytes = source.rotation;
        kept.tilesAsRead = level;
    }
    setSource(level, std::make_shared<const detail::LevelSource>(std::move(kept)));
}

ReadError errorAtTile(const Text& text, const SymbolGrid& grid, Cell cell, const std::string& message,
                      ReadError::Cause cause)
{
    const int number = grid.lines[static_cast<std::size_t>(cell.row)];
    const std::string_view line = text.line(number);
    std::size_t offset = 0;
    grid.spacing.forEachSymbol(line, [&](std::string_view symbol) {
        offset = static_cast<std::size_t>(symbol.data() - line.data());
        return cell.col-- > 0;
    });
    return text.errorAt(number, offset, message, cause);
}

} // namespace mazewright
