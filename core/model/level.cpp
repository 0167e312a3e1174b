#include "core/model/board_access.h"
#include "core/model/design.h"
#include "core/model/words.h"

namespace mazewright {

Dialect::Dialect(Tile wallSymbol, std::string_view nodeSymbols, std::string_view pathSymbols)
    : wall(wallSymbol), hasPaths_(!pathSymbols.empty())
{
    for (const char symbol : nodeSymbols)
        setRole(symbol, TileRole::Node);
    for (const char symbol : pathSymbols)
        setRole(symbol, TileRole::Path);
    const std::string_view floors = hasPaths_ ? pathSymbols : nodeSymbols;
    floor = floors.empty() ? ' ' : floors.front();
}

Dialect Dialect::pacman()
{
    return {'X', "+Pn", ".p-|"};
}

const Symbol* Legend::find(std::string_view spelling) const
{
    const auto found = std::ranges::find(symbols, spelling, &Symbol::spelling);
    return found != symbols.end() ? &*found : nullptr;
}

const Symbol* Legend::find(Meaning meaning) const
{
    const auto found = std::ranges::find_if(
        symbols, [meaning](const Symbol& symbol) { return symbol.meaning == meaning && symbol.on.empty(); });
    return found != symbols.end() ? &*found : nullptr;
}

std::optional<Tile> Dialect::findTile(std::string_view spelling) const
{
    if (spelling.size() == 1 && static_cast<unsigned char>(spelling.front()) < 128)
        return spelling.front();
    const auto entry = static_cast<unsigned>(std::ranges::find(spellings_, spelling) - spellings_.begin());
    return entry < spellings_.size() ? std::optional(Tile::fromCode(Tile::firstSpelled + entry))
                                     : std::nullopt;
}

Tile Dialect::tileSpelled(std::string_view spelling)
{
    if (const auto known = findTile(spelling))
        return *known;
    const auto entry = static_cast<unsigned>(spellings_.size());
    if (Tile::firstSpelled + entry >= roles_.size())
        throw Error(
            concat("a level can have no more than ", entry, " symbols that are not single ASCII characters"));
    spellings_.emplace_back(spelling);
    return Tile::fromCode(Tile::firstSpelled + entry);
}

std::string Dialect::spelling(Tile tile) const
{
    if (tile == outsideTile)
        return " ";
    const bool inTable =
        tile.code() >= Tile::firstSpelled && tile.code() - Tile::firstSpelled < spellings_.size();
    return inTable ? spellings_[tile.code() - Tile::firstSpelled] : std::string(1, tile.symbol());
}

TileCounts countTiles(const Level& level)
{
    // Four tables, so that a run of one symbol does not wait on one counter.
    std::array<std::array<std::uint32_t, Tile::codes>, 4> tables{};
    for (int row = 0; row < level.numRows(); ++row) {
        const Code* codes = BoardAccess::codes(level).row(row);
        const auto count = static_cast<std::size_t>(level.numCols());
        for (std::size_t col = 0; col + 4 <= count; col += 4) {
            for (std::size_t lane = 0; lane < 4; ++lane)
                ++tables[lane][static_cast<std::size_t>(codes[col + lane])];
        }
        for (std::size_t col = count - count % 4; col < count; ++col)
            ++tables[0][static_cast<std::size_t>(codes[col])];
    }
    TileCounts counts;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        for (const auto& table : tables)
            counts.byCode[code] += table[code];
        if (counts.byCode[code] > 0)
            counts.present.push_back(Tile::fromCode(code));
    }
    std::ranges::stable_sort(counts.present, [&counts](Tile a, Tile b) { return counts[a] > counts[b]; });
    return counts;
}

Level::Level(Size size, Dialect dialect)
    : Board(checkedSize(size, maxSide, "tiles"), static_cast<Code>(dialect.wall.code()), Code{}),
      dialect_(std::move(dialect))
{
}

std::shared_ptr<const detail::LevelSource> sourceOf(DesignView design)
{
    return isMaze(design) ? nullptr : BoardAccess::source(asLevel(design));
}

void setSource(Level& level, std::shared_ptr<const detail::LevelSource> source)
{
    BoardAccess::source(level) = std::move(source);
}

bool hasSameTiles(const Level& a, const Level& b)
{
    return BoardAccess::codes(a) == BoardAccess::codes(b);
}

bool operator==(const Level& a, const Level& b)
{
    return a.dialect_ == b.dialect_ && a.markers() == b.markers() && a.codes() == b.codes();
}

} // namespace mazewright
