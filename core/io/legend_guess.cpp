#include "core/io/legend_choice.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"

// Guesses what the symbols of a level mean, when no legend is named or known. Meanings are handed out in
// order of certainty, each time from the symbols that are left: the wall, the floor, the start and the goal.
// Of the rest, customary floor symbols are floor too, and all others are items.
//
//     XXXXX      X makes the border, so it is the wall. "." is a customary floor. P stands once, so it is the
//     XP.cX      start, and E is then the exit. c is left over, and becomes an item.
//     X..EX
//     XXXXX
//
// A wrong wall would turn the whole level inside out, so where the wall is in doubt the user is asked. Every
// other guess is made, and named in a note. The customary symbols and the shares come from people's files;
// docs/formats.md lists the rules.

namespace mazewright {
namespace {

// \xDB is the full block of DOS's code page.
constexpr std::array<std::string_view, 14> usualWalls{"#", "█", "▓", "▒", "■", "⬛", "\xDB",
                                                      "%", "@", "X", "x", "*", "W",  "w"};
constexpr std::array<std::string_view, 8> usualFloors{" ", ".", "_", "-", "·", "░", "⬜", "\u00A0"};

class LegendGuesser {
public:
    explicit LegendGuesser(const UnreadTiles& tiles)
        : tiles_(tiles), level_(tiles.level), counts_(tiles.counts), left_(counts_.present)
    {
        std::erase(left_, outsideTile);
        forEachOuterSide(level_.bounds(),
                         [this](Cell cell, Direction) { ++onBorder_[level_.tile(cell).code()]; });
    }

    Legend guess(std::vector<std::string> walls) &&
    {
        const bool wallsAreNamed = !walls.empty();
        if (!wallsAreNamed) {
            const Tile wall = guessWall();
            walls = {tiles_.spelling(wall)};
            for (const Tile tile : left_) {
                const bool isOtherCase =
                    isLetter(wall.symbol()) && upperCase(tile.symbol()) == upperCase(wall.symbol());
                const bool isOtherStroke = isOneOf(wall.symbol(), "|+") && isOneOf(tile.symbol(), "|+-");
                if (tile != wall && (isOtherCase || isOtherStroke))
                    walls.push_back(tiles_.spelling(tile));
            }
        }
        for (const std::string& wall : walls)
            add(wall, Meaning::Wall);
        addFloor();
        addMarkers();
        for (const Tile tile : std::vector(left_))
            add(tiles_.spelling(tile), isAmong(tile, usualFloors) ? Meaning::Floor : Meaning::Item);

        legend_.isGuess = true;
        const Cell last = level_.bounds().bottomRight();
        legend_.outsideIsVoid =
            std::ranges::any_of(std::array{Cell{}, Cell{0, last.col}, Cell{last.row, 0}, last},
                                [this](Cell corner) { return level_.tile(corner) == ' '; });
        noteMeanings(wallsAreNamed);

        // So that markers which are placed later can be saved. A letter would break an array of numbers.
        const bool asNumber = !tiles_.grid.spacing.separator.empty() && hasOnlyNumbers(legend_);
        if (legend_.find(Meaning::Start) == nullptr)
            addSpare(legend_, {{}, Meaning::Start}, "SPA@", asNumber);
        if (legend_.find(Meaning::Goal) == nullptr)
            addSpare(legend_, {{}, Meaning::Goal}, "GEF", asNumber);
        return std::move(legend_);
    }

private:
    void add(const std::string& spelling, Meaning meaning)
    {
        legend_.symbols.push_back({spelling, meaning});
        std::erase_if(left_, [&](Tile tile) { return tiles_.spelling(tile) == spelling; });
    }

    [[nodiscard]] bool isAmong(Tile tile, std::span<const std::string_view> spellings) const
    {
        return std::ranges::count(spellings, tiles_.spelling(tile)) > 0;
    }

    /// A tenth of the level is more than markers and items come to.
    [[nodiscard]] bool isPlentiful(Tile tile) const { return 10 * counts_[tile] >= level_.size().area(); }

    /// A maze in blocks has a post at every corner of a room, however open its border is.
    [[nodiscard]] bool standsOnEveryPost(Tile tile) const
    {
        const auto [rows, cols] = level_.size();
        if (rows < 3 || cols < 3 || rows % 2 == 0 || cols % 2 == 0)
            return false;
        return std::ranges::all_of(Rect::at({}, {rows / 2 + 1, cols / 2 + 1}),
                                   [&](Cell post) { return level_.tile(post + post) == tile; });
    }

    /// Whether it only goes round two other symbols, either of which may be the wall within.
    [[nodiscard]] bool isMereFrame(Tile tile) const
    {
        const auto isInside = [&](Cell cell) { return level_.tile(cell) == tile; };
        return tile != '1' && !isAmong(tile, usualWalls) &&
               std::ranges::count_if(left_, [&](Tile other) { return other != tile && isPlentiful(other); }) >
                   1 &&
               std::ranges::none_of(level_.bounds().grown(-1), isInside);
    }

    /// By the border; failing that, by the posts; failing that, by being the only likely one.
    [[nodiscard]] Tile guessWall() const
    {
        const std::int64_t border = std::int64_t{2} * (level_.numRows() + level_.numCols());
        const Tile framing =
            std::ranges::max(left_, {}, [this](Tile tile) { return onBorder_[tile.code()]; });
        // A wall may have four gaps: an entrance, an exit and the two ends of a tunnel. A large level may be
        // open for a tenth of its border.
        // A 0 is more often floor, and must do better. A tiny level must still be two thirds closed.
        const std::int64_t gaps = border - onBorder_[framing.code()] - onBorder_[outsideTile.code()];
        if (!isAmong(framing, usualFloors) && 3 * gaps < border &&
            gaps <= std::max<std::int64_t>(framing == '0' ? 2 : 4, border / 10)) {
            if (isMereFrame(framing))
                throw tiles_.doubtAboutWall(
                    concat(tiles_.spelling(framing),
                           " only frames the grid, and does not show which symbol is the wall"));
            return framing;
        }
        if (const Tile corner = level_.tile({}); !isAmong(corner, usualFloors) && standsOnEveryPost(corner))
            return corner;

        std::vector<Tile> candidates = left_;
        std::erase_if(candidates, [this](Tile tile) {
            return isAmong(tile, usualFloors) || (!isPlentiful(tile) && tile != '#');
        });
        std::vector<Tile> usual = candidates;
        std::erase_if(usual, [this](Tile tile) { return !isAmong(tile, usualWalls); });
        if (usual.size() == 1)
            return usual.front();
        if (candidates.size() == 1 && (!candidates.front().isDigit() || isPlentiful(' ')))
            return candidates.front();
        const auto canBeFloor = [this](Tile tile) {
            return isAmong(tile, usualFloors) || isLetter(tile.symbol());
        };
        if (candidates.empty() && tiles_.source.options.format != nullptr &&
            std::ranges::all_of(left_, canBeFloor))
            return '#';
        // Whichever symbol were named, thin walls would become blocks between the rooms.
        if (counts_['|'] > 0 && isPlentiful(' ') && (isPlentiful('-') || isPlentiful('_')))
            throw errorAtTile(
                tiles_.source.text, tiles_.grid, {},
                R"(this is drawn in lines, in a style that cannot be read; rooms between "+---+" and "|" can)");
        throw tiles_.doubtAboutWall("the border does not show which symbol is the wall");
    }

    /// A customary one; or else the commonest that is no marker; or else one that the level does not use.
    void addFloor()
    {
        auto floor = std::ranges::find_if(
            left_, [this](Tile tile) { return isAmong(tile, usualFloors) || tile == '0'; });
        if (floor == left_.end())
            floor =
                std::ranges::find_if(left_, [this](Tile tile) { return tile != 'G' && counts_[tile] > 1; });
        if (floor != left_.end()) {
            add(tiles_.spelling(*floor), Meaning::Floor);
            return;
        }
        const bool isNumbers = parseNumber<int>(legend_.symbols.front().spelling).has_value();
        for (unsigned code = Tile(isNumbers ? '0' : '.').code(); legend_.find(Meaning::Floor) == nullptr;
             ++code) {
            if (const std::string spare = tiles_.spelling(Tile::fromCode(code));
                legend_.find(spare) == nullptr && counts_.byCode[code] == 0)
                add(spare, Meaning::Floor);
        }
    }

    /// Gives the meaning to the first of `letters`, in either case, that stands no more than `most` times.
    char addLetter(std::string_view letters, Meaning meaning, std::int64_t most)
    {
        for (const char letter : letters) {
            const auto found = std::ranges::find_if(left_, [&](Tile tile) {
                return upperCase(tile.symbol()) == letter && counts_[tile] <= most;
            });
            if (found != left_.end()) {
                add(tiles_.spelling(*found), meaning);
                return letter;
            }
        }
        return 0;
    }

    /// In either case, of those that have no meaning yet.
    [[nodiscard]] std::int64_t countOf(char letter) const
    {
        std::int64_t count = 0;
        for (const Tile tile : left_)
            count += upperCase(tile.symbol()) == letter ? counts_[tile] : 0;
        return count;
    }

    void addMarkers()
    {
        // A letter that fills more than half the level is its floor.
        const std::int64_t most = level_.size().area() / 2;
        const char start = addLetter("SPA@", Meaning::Start, 1);
        if (start == 0 && countOf('E') == 1 && countOf('X') == 1) {
            addLetter("E", Meaning::Start, 1); // An entrance and an exit.
            addLetter("X", Meaning::Goal, 1);
            return;
        }
        // Beside E for the exit, G is gold or a ghost. After P for a player, so are several of G in any case.
        const bool isForPlayer = start == 'P' || start == '@';
        const bool hasExit = countOf('E') > 0 && (isForPlayer || countOf('E') <= countOf('G'));
        const std::string goals = concat(start == 'A' ? "B" : "", hasExit ? "E" : "GEF");
        const bool hasGoal = addLetter(goals, Meaning::Goal, isForPlayer && !hasExit ? 1 : most) != 0;

        // A micromouse maze has the most goals: four.
        const bool hasTwoAndThree =
            std::ranges::count(left_, Tile('2')) > 0 && std::ranges::count(left_, Tile('3')) > 0;
        if (start == 0 && !hasGoal && hasTwoAndThree && parseNumber<int>(legend_.symbols.front().spelling) &&
            counts_['2'] == 1 && counts_['3'] <= 4) {
            add("2", Meaning::Start);
            add("3", Meaning::Goal);
        }
    }

    /// What Mazewright itself writes as `blocks` is no guess.
    void noteMeanings(bool wallsAreNamed) const
    {
        const Legend own = plainLegend("#", " ", "S", "G");
        if (std::ranges::all_of(legend_.symbols, [&own](const Symbol& symbol) {
                return std::ranges::count(own.symbols, symbol) > 0;
            }))
            return;
        static constexpr std::array roles{
            std::pair(Meaning::Wall, "the wall"), std::pair(Meaning::Floor, "floor"),
            std::pair(Meaning::Start, "the start"), std::pair(Meaning::Goal, "the goal"),
            std::pair(Meaning::Item, "an item")};
        for (const auto& [meaning, role] : roles) {
            std::vector<std::string> names;
            for (const Symbol& symbol : legend_.symbols) {
                if (const auto tile = level_.dialect().findTile(symbol.spelling);
                    symbol.meaning == meaning && tile && counts_[*tile] > 0)
                    names.push_back(inWords(symbol.spelling));
            }
            if (!names.empty() && !(meaning == Meaning::Wall && wallsAreNamed))
                tiles_.source.notes.push_back(
                    concat("took ", joined(names, ", "), " for ",
                           meaning == Meaning::Item && names.size() > 1 ? "items" : role));
        }
    }

    const UnreadTiles& tiles_;
    const Level& level_;
    const TileCounts& counts_;
    std::vector<Tile> left_; ///< Those that have no meaning yet, the commonest first.
    std::array<std::int64_t, Tile::codes> onBorder_{};
    Legend legend_;
};

} // namespace

Legend guessLegend(const UnreadTiles& tiles, std::vector<std::string> walls)
{
    return LegendGuesser(tiles).guess(std::move(walls));
}

} // namespace mazewright
