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

Tile Dialect::tileSpelled(std::string_view spelling)
{
    if (spelling.size() == 1 && static_cast<unsigned char>(spelling.front()) < 128)
        return spelling.front();
    const auto entry = static_cast<unsigned>(std::ranges::find(spellings_, spelling) - spellings_.begin());
    if (Tile::firstSpelled + entry >= roles_.size())
        throw Error(
            concat("a level can have no more than ", entry, " symbols that are not single ASCII characters"));
    if (entry == spellings_.size())
        spellings_.emplace_back(spelling);
    return Tile::fromCode(Tile::firstSpelled + entry);
}

std::string Dialect::spelling(Tile tile) const
{
    const bool inTable =
        tile.code() >= Tile::firstSpelled && tile.code() - Tile::firstSpelled < spellings_.size();
    return inTable ? spellings_[tile.code() - Tile::firstSpelled] : std::string(1, tile.symbol());
}

std::string wallSymbolsOf(const Dialect& dialect)
{
    // A dialect that was made for writing takes every symbol but its floor for wall, and draws only one.
    constexpr unsigned codes = 256;
    std::vector<std::string> walls;
    for (unsigned code = 1; code < codes; ++code) {
        if (dialect.role(Tile::fromCode(code)) == TileRole::Wall)
            walls.push_back(dialect.spelling(Tile::fromCode(code)));
    }
    return walls.size() > codes / 2 ? dialect.spelling(dialect.wall) : joined(walls, "");
}

Level::Level(Size size, Dialect dialect)
    : Board(checkedSize(size, maxSide, "tiles"), static_cast<Code>(dialect.wall.code()), Code{}),
      dialect_(std::move(dialect))
{
}

const std::shared_ptr<const detail::LevelSource>& sourceOf(const Level& level)
{
    return BoardAccess::source(level);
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
