#include "core/format/block_symbols.h"

#include "core/model/board_access.h"

#include <numeric>

namespace mazewright {
namespace {

constexpr std::array<std::string_view, 14> usualWalls{"#", "█", "▓", "▒", "■", "⬛", "\xDB",
                                                      "%", "@", "X", "x", "*", "W",  "w"};
constexpr std::array<std::string_view, 8> usualFloors{" ", ".", "_", "-", "·", "░", "⬜", "\u00A0"};

/// How often each tile stands in a level, and on its border.
class TileCounts {
public:
    explicit TileCounts(const Level& level)
    {
        // Four tables, so that a run of one symbol does not wait on one counter.
        std::array<std::array<std::uint32_t, 256>, 4> tables{};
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
        for (unsigned code = 0; code < 256; ++code) {
            for (const auto& table : tables)
                counts_[code] += table[code];
            if (counts_[code] > 0)
                tiles_.push_back(Tile::fromCode(code));
        }
        std::ranges::stable_sort(tiles_, [this](Tile a, Tile b) { return count(a) > count(b); });
        forEachOuterSide(level.bounds(), [&](Cell cell, Direction) { ++onBorder_[level.tile(cell).code()]; });
    }

    /// The commonest first.
    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
    [[nodiscard]] std::int64_t count(Tile tile) const { return counts_[tile.code()]; }
    [[nodiscard]] std::int64_t onBorder(Tile tile) const { return onBorder_[tile.code()]; }

private:
    std::array<std::int64_t, 256> counts_{};
    std::array<std::int64_t, 256> onBorder_{};
    std::vector<Tile> tiles_;
};

class BlockReader {
public:
    BlockReader(Source& source, const SymbolGrid& grid, const BlockRules& rules)
        : source_(source),
          grid_(grid),
          rules_(rules),
          level_(readTiles(source.text, grid, Dialect('#', ""), source.progress)),
          dialect_(level_.dialect()),
          counts_(level_)
    {
    }

    Level read() &&
    {
        checkSizeLine();
        assignRoles(findWalls());
        findMarkers();
        noteOddFloor();
        level_.setDialect(dialect_);
        if (!rules_.hasHeader) {
            checkBorder();
            source_.noteTextAround(grid_.lines.front(), grid_.lines.back());
        }
        if (grid_.lines.back() - grid_.lines.front() >= level_.numRows())
            source_.notes.emplace_back("skipped blank lines between the rows");
        attachSource(level_, source_, grid_);
        return std::move(level_);
    }

private:
    [[nodiscard]] bool isAmong(Tile tile, std::span<const std::string_view> spellings) const
    {
        return std::ranges::find(spellings, dialect_.spelling(tile)) != spellings.end();
    }

    [[nodiscard]] std::string nameOf(Tile tile) const
    {
        return tile == ' ' ? "a space" : dialect_.spelling(tile);
    }

    std::vector<Tile> tilesNamed(std::string_view symbols)
    {
        std::vector<Tile> tiles;
        // A number such as -1 or 12 is one symbol, if the grid has it.
        for (const Tile tile : counts_.tiles()) {
            if (dialect_.spelling(tile) == symbols)
                return {tile};
        }
        for (; !symbols.empty(); symbols.remove_prefix(firstCharacter(symbols).size()))
            tiles.push_back(dialect_.tileSpelled(firstCharacter(symbols)));
        return tiles;
    }

    std::vector<Tile> findWalls()
    {
        if (const std::string& named = source_.options.wallSymbols; !named.empty()) {
            std::vector<Tile> walls = tilesNamed(named);
            if (std::ranges::none_of(walls, [this](Tile tile) { return counts_.count(tile) > 0; }))
                throw ambiguity(concat("the grid has no \"", named, "\" to be its wall"));
            return walls;
        }
        if (!rules_.walls.empty())
            return tilesNamed(rules_.walls);

        const Tile wall = guessWall();
        if (dialect_.spelling(wall) != "#")
            source_.notes.push_back(concat("took ", nameOf(wall), " for the wall"));
        std::vector<Tile> walls{wall};
        for (const Tile tile : counts_.tiles()) {
            if (isLetter(wall.symbol()) && tile != wall &&
                upperCase(tile.symbol()) == upperCase(wall.symbol()))
                walls.push_back(tile);
        }
        return walls;
    }

    /// A maze in blocks has a post at every corner of a room, however open its border is.
    [[nodiscard]] bool standsOnEveryPost(Tile tile) const
    {
        const auto [rows, cols] = level_.size();
        if (rows < 3 || cols < 3 || rows % 2 == 0 || cols % 2 == 0)
            return false;
        return std::ranges::all_of(Rect::at({}, {rows / 2 + 1, cols / 2 + 1}),
                                   [&](Cell post) { return level_.tile(post + post) == tile; });
    }

    [[nodiscard]] Tile guessWall() const
    {
        const std::vector<Tile>& tiles = counts_.tiles();
        const std::int64_t border = std::int64_t{2} * (level_.numRows() + level_.numCols());
        const Tile framing = *std::ranges::max_element(
            tiles, [this](Tile a, Tile b) { return counts_.onBorder(a) < counts_.onBorder(b); });
        const std::int64_t gaps = border - counts_.onBorder(framing);
        if (!isAmong(framing, usualFloors) && 3 * gaps < border &&
            gaps <= std::max<std::int64_t>(4, border / 10))
            return framing;
        if (const Tile corner = level_.tile({}); !isAmong(corner, usualFloors) && standsOnEveryPost(corner))
            return corner;

        std::vector<Tile> candidates;
        for (const Tile tile : tiles) {
            if (!isAmong(tile, usualFloors) &&
                (10 * counts_.count(tile) >= level_.size().area() || dialect_.spelling(tile) == "#"))
                candidates.push_back(tile);
        }
        std::vector<Tile> usual = candidates;
        std::erase_if(usual, [this](Tile tile) { return !isAmong(tile, usualWalls); });
        if (usual.size() == 1)
            return usual.front();
        if (candidates.size() == 1 && !candidates.front().isDigit())
            return candidates.front();
        if (std::ranges::all_of(
                tiles, [this](Tile tile) { return isAmong(tile, usualFloors) || isLetter(tile.symbol()); }) &&
            candidates.empty() && source_.options.format != nullptr)
            return '#';
        throw ambiguity("the border does not show which symbol is the wall");
    }

    [[nodiscard]] ReadError ambiguity(const std::string& reason) const
    {
        std::vector<std::string> names;
        for (const Tile tile :
             std::span(counts_.tiles()).first(std::min<std::size_t>(counts_.tiles().size(), 6)))
            names.push_back(nameOf(tile));
        return errorAtTile(source_.text, grid_, {},
                           concat(reason, " (its symbols: ", joined(names, ", "), ")"),
                           ReadError::Cause::AmbiguousWall);
    }

    void assignRoles(const std::vector<Tile>& walls)
    {
        const auto isWall = [&walls](Tile tile) { return std::ranges::find(walls, tile) != walls.end(); };
        for (unsigned code = 1; code < 256; ++code)
            dialect_.setRole(Tile::fromCode(code),
                             isWall(Tile::fromCode(code)) ? TileRole::Wall : TileRole::Node);
        const std::vector<Tile>& tiles = counts_.tiles();
        const auto wall = std::ranges::find_if(tiles, isWall);
        dialect_.wall = wall != tiles.end() ? *wall : walls.front();
        const auto floor = std::ranges::find_if(tiles, [&](Tile tile) {
            return !isWall(tile) && !rules_.goalLetters.starts_with(tile.symbol()) &&
                   (counts_.count(tile) > 1 || isAmong(tile, usualFloors));
        });
        const Tile spare = dialect_.wall == '0' ? '1' : dialect_.wall.isDigit() ? '0' : '.';
        dialect_.floor = rules_.oneGoalOnly ? Tile(' ') : floor != tiles.end() ? *floor : spare;
    }

    [[nodiscard]] bool canMark(Tile tile) const
    {
        return dialect_.role(tile) != TileRole::Wall && tile != dialect_.floor;
    }

    [[nodiscard]] std::optional<Tile> findLetter(std::string_view letters, std::int64_t most) const
    {
        for (const char letter : letters) {
            for (const Tile tile : counts_.tiles()) {
                if (upperCase(tile.symbol()) == letter && canMark(tile) && counts_.count(tile) <= most)
                    return tile;
            }
        }
        return std::nullopt;
    }

    /// Lifts a letter off the grid, leaving floor: from then on its marker says where it stands.
    std::vector<Cell> lift(Tile letter, std::int64_t most)
    {
        std::vector<Cell> cells;
        Grid<Code>& codes = BoardAccess::codes(level_);
        const auto* first = reinterpret_cast<const char*>(&codes[Index{0}]);
        const std::string_view bytes(first, codes.bytes());
        const auto symbol = static_cast<char>(letter.code());
        for (auto at = bytes.find(symbol); at != std::string_view::npos && std::ssize(cells) < most;
             at = bytes.find(symbol, at + 1)) {
            cells.push_back(codes.lattice().cell(static_cast<Index>(at)));
            level_.setTile(cells.back(), dialect_.floor);
        }
        return cells;
    }

    void findMarkers()
    {
        const std::int64_t area = level_.size().area();
        const bool digits = dialect_.wall.isDigit() && counts_.count('2') == 1 && canMark('2');
        std::optional<Tile> start = findLetter(rules_.startLetters, rules_.oneGoalOnly ? area : 1);
        std::string goalLetters(rules_.goalLetters);
        if (start && upperCase(start->symbol()) == 'A')
            goalLetters.insert(0, "B");
        std::optional<Tile> goal = findLetter(goalLetters, rules_.oneGoalOnly ? 1 : area / 2);
        if (digits && !start && !goal && canMark('3') && counts_.count('3') > 0 && counts_.count('3') <= 4) {
            start = '2';
            goal = '3';
        }
        if (rules_.walls.empty() && start && upperCase(start->symbol()) != 'S')
            source_.notes.push_back(concat("took ", nameOf(*start), " for the start"));
        if (rules_.walls.empty() && goal && upperCase(goal->symbol()) != 'G')
            source_.notes.push_back(concat("took ", nameOf(*goal), " for the goal"));

        Markers markers;
        if (start)
            markers.start = lift(*start, 1).front();
        if (goal)
            markers.goals = lift(*goal, area);
        level_.setMarkers(std::move(markers));

        const auto unused = [this](std::string_view letters) -> std::optional<Tile> {
            const bool isFree =
                !letters.empty() && counts_.count(letters.front()) == 0 && canMark(letters.front());
            return isFree ? std::optional<Tile>(letters.front()) : std::nullopt;
        };
        dialect_.start = start ? start : unused(rules_.startLetters);
        dialect_.goal = goal ? goal : unused(rules_.goalLetters);
    }

    /// Such as "n/a" from a spreadsheet.
    void noteOddFloor()
    {
        std::vector<std::string> names;
        for (const Tile tile : counts_.tiles()) {
            if (tile.code() >= Tile::firstSpelled && canMark(tile) && !isAmong(tile, usualFloors))
                names.push_back(nameOf(tile));
        }
        if (!names.empty())
            source_.notes.push_back(concat("took ", joined(names, ", "), " for floor"));
    }

    void checkSizeLine()
    {
        if (!grid_.sizeLine)
            return;
        const Size said = sizeInLine(source_.text.line(*grid_.sizeLine)).value();
        const auto [rows, cols] = level_.size();
        if (said == Size{rows, cols} || said == Size{cols, rows})
            return;
        const int saidRows = said.cols == cols ? said.rows : said.rows == cols ? said.cols : 0;
        if (saidRows > rows)
            source_.suspectCutOff(grid_.lines.back(),
                                  concat("the size line promises ", saidRows, " rows and there are ", rows));
    }

    void checkBorder()
    {
        // A start or a goal in the border is there on purpose.
        const Markers& markers = level_.markers();
        const auto isGap = [&](Cell cell) {
            return level_.isFloor(cell) && cell != markers.start &&
                   !std::ranges::binary_search(markers.goals, cell);
        };
        int bottomGaps = 0;
        int otherGaps = 0;
        forEachOuterSide(level_.bounds(), [&](Cell cell, Direction side) {
            (side == Direction::South ? bottomGaps : otherGaps) += static_cast<int>(isGap(cell));
        });
        // One or two wide doorways are no sign of a cut.
        int doorways = 0;
        for (const Cell cell : Rect::at({level_.numRows() - 1, 0}, {1, level_.numCols()}))
            doorways += static_cast<int>(isGap(cell) && !isGap(cell.toward(Direction::West)));
        source_.checkBorder(grid_.lines.back(), otherGaps,
                            3 * bottomGaps > level_.numCols() ? bottomGaps : doorways, level_.numCols());
    }

    Source& source_;
    const SymbolGrid& grid_;
    const BlockRules& rules_;
    Level level_;
    Dialect dialect_;
    TileCounts counts_;
};

} // namespace

Dialect blockDialect(char wall, char floor, std::optional<Tile> start, std::optional<Tile> goal)
{
    Dialect dialect(wall, {&floor, 1});
    dialect.start = start;
    dialect.goal = goal;
    return dialect;
}

Level readBlocks(Source& source, const SymbolGrid& grid, const BlockRules& rules)
{
    return BlockReader(source, grid, rules).read();
}

bool looksLikeBlocks(const Source& source, const SymbolGrid& grid)
{
    std::vector<int> counts;
    counts.reserve(grid.sample.size());
    for (const auto& [symbol, count] : grid.sample)
        counts.push_back(count);
    std::sort(counts.rbegin(), counts.rend());
    const int all = std::accumulate(counts.begin(), counts.end(), 0);
    counts.resize(3);
    const bool fewSymbols = 10 * std::accumulate(counts.begin(), counts.end(), 0) >= 7 * all;
    const auto [rows, cols] = grid.size();
    const bool hasWallAndFloor = counts[1] > 0 || grid.has("#");
    const bool isEnoughOfFile = rows >= 5 || 4 * rows >= source.text.lineCount();
    return !source.options.wallSymbols.empty() ||
           (rows >= 2 && cols >= 2 && fewSymbols && hasWallAndFloor && isEnoughOfFile);
}

} // namespace mazewright
