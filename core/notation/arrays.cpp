#include "core/notation/arrays.h"

#include "core/io/tile_text.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"

#include <iomanip>
#include <ostream>
#include <sstream>

namespace mazewright {

ArrayWriter::ArrayWriter(const Level& level, Literal literal) : level_(level)
{
    const TileCounts counts = countTiles(level);
    std::vector<Symbol> used = legendOf(level, counts).symbols;
    std::erase_if(used, [&](const Symbol& symbol) { return countOf(symbol, level, counts) == 0; });
    if (counts[outsideTile] > 0 && std::ranges::count(used, " ", &Symbol::spelling) == 0)
        used.push_back(symbolOf(level.dialect(), outsideTile));

    // To C, 010 is eight.
    const auto isNumber = [](const Symbol& symbol) {
        return toText(parseNumber<int>(symbol.spelling).value_or(0)) == symbol.spelling;
    };
    const auto isCharacter = [](const Symbol& symbol) { return symbol.spelling.size() == 1; };
    if (!std::ranges::all_of(used, isNumber))
        element_ = std::ranges::all_of(used, isCharacter) ? Element::Character : Element::String;
    const auto valueOf = [&](const std::string& spelling) {
        return element_ == Element::Number ? spelling : literal(spelling, element_);
    };

    for (unsigned code = 0; code < Tile::codes; ++code)
        values_[code] = valueOf(level.dialect().spelling(Tile::fromCode(code)));
    std::ranges::stable_sort(used, {}, &Symbol::meaning);
    for (const Symbol& symbol : used) {
        const bool isNamed = isThing(symbol.meaning) && !symbol.name.empty();
        key_ +=
            concat(key_.empty() ? "" : ", ", valueOf(symbol.spelling), " is ",
                   isNamed ? literal(printable(itemName(symbol)), Element::String) : toText(symbol.meaning));
    }
}

void ArrayWriter::writeRows(std::ostream& out, char open, char close, Progress progress) const
{
    const GridWriting writing = levelWriting(level_, "");
    std::vector<Tile> tiles(static_cast<std::size_t>(level_.numCols()));
    std::string line;
    for (int row = 0; row < level_.numRows(); ++row) {
        progress.report(row, level_.numRows());
        writing.fillRow(row, tiles);
        line.clear();
        for (const Tile tile : tiles)
            line.append(line.empty() ? "" : ", ").append(values_[tile.code()]);
        out << "    " << open << line << close << (row + 1 < level_.numRows() ? ",\n" : "\n");
    }
}

std::string stringLiteral(std::string_view text, ArrayWriter::Element /*element*/)
{
    std::ostringstream out;
    out << std::quoted(text);
    return out.str();
}

Dialect arrayDialect()
{
    return dialectOf(plainLegend("1", "0", "2", "3"));
}

} // namespace mazewright
