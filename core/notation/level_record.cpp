#include "core/notation/level_record.h"

#include "core/io/tile_text.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"

#include <iomanip>
#include <ostream>
#include <sstream>
#include <utility>

namespace mazewright {
namespace {

/// A list of small records, a line for each. Only commas between them, since JSON allows none after the last.
class RecordList {
public:
    using Field = std::pair<std::string_view, std::string>;

    RecordList(const LevelRecord::Syntax& syntax, std::ostream& out) : syntax_(syntax), out_(out)
    {
        out_ << syntax_.listOpen;
    }

    void add(std::initializer_list<Field> fields)
    {
        std::string line;
        for (const auto& [name, value] : fields)
            line.append(line.empty() ? "" : ", ").append(syntax_.field(name)).append(value);
        out_ << (std::exchange(isEmpty_, false) ? "\n    {" : ",\n    {") << line << '}';
    }

    void close() { out_ << (isEmpty_ ? "" : "\n  ") << syntax_.listClose; }

private:
    const LevelRecord::Syntax& syntax_;
    std::ostream& out_;
    bool isEmpty_ = true;
};

/// Those of the plain arrays, and for the void what Godot has for an empty cell.
std::optional<int> usualNumberFor(Meaning meaning)
{
    static constexpr std::array order{Meaning::Void, Meaning::Floor, Meaning::Wall, Meaning::Start,
                                      Meaning::Goal};
    const auto index = std::ranges::find(order, meaning) - order.begin();
    return index < std::ssize(order) ? std::optional(static_cast<int>(index) - 1) : std::nullopt;
}

/// An item without a name goes by its spelling, as it does everywhere. A key has the bare name that it
/// shares with its doors.
std::string nameInRecord(const Symbol& symbol)
{
    return symbol.meaning == Meaning::Item ? itemName(symbol) : symbol.name;
}

std::string colourInRecord(const Symbol& symbol)
{
    std::ostringstream text;
    if (symbol.colour)
        text << '#' << std::hex << std::setfill('0') << std::setw(6) << *symbol.colour;
    return text.str();
}

} // namespace

LevelRecord::LevelRecord(const Level& level) : level_(level)
{
    const TileCounts counts = countTiles(level);
    Legend legend = legendOf(level, counts);
    if (const Symbol outside = symbolOf(level.dialect(), outsideTile);
        (legend.outsideIsVoid || counts[outsideTile] > 0) && std::ranges::count(legend.symbols, outside) == 0)
        legend.symbols.push_back(outside);
    legend_.reserve(legend.symbols.size());
    for (Symbol& symbol : legend.symbols)
        legend_.push_back({std::move(symbol)});
    numberEntries();
}

/// By the legend alone, so that the numbers are the same in every level of a game.
void LevelRecord::numberEntries()
{
    const auto offer = [this](Entry& entry, std::optional<int> number) {
        if (!entry.number && std::ranges::count(legend_, number, &Entry::number) == 0)
            entry.number = number;
    };
    for (Entry& entry : legend_)
        offer(entry, parseNumber<int>(entry.symbol.spelling));
    for (Entry& entry : legend_)
        offer(entry, usualNumberFor(entry.symbol.meaning));
    int spare = usualNumberFor(Meaning::Goal).value();
    for (Entry& entry : legend_) {
        while (!entry.number)
            offer(entry, ++spare);
    }
}

void LevelRecord::write(const Syntax& syntax, std::ostream& out, Progress progress) const
{
    const auto next = [&syntax](std::string_view name) { return ",\n  " + syntax.field(name); };
    out << concat("{\n  ", syntax.field("width"), level_.numCols(), next("height"), level_.numRows());
    out << next("keysAreSpent") << (level_.dialect().legend.keysAreSpent ? "true" : "false");
    out << next("tiles");
    writeTiles(syntax, out, progress);
    out << next("legend");
    writeLegend(syntax, out);
    out << next("things");
    writeThings(syntax, out, progress);
    out << "\n}\n";
}

void LevelRecord::writeTiles(const Syntax& syntax, std::ostream& out, Progress progress) const
{
    std::array<std::string, Tile::codes> numbers;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        const Symbol symbol = symbolOf(level_.dialect(), Tile::fromCode(code));
        if (const auto entry = std::ranges::find(legend_, symbol, &Entry::symbol); entry != legend_.end())
            numbers[code] = toText(entry->number.value());
    }

    const GridWriting writing = levelWriting(level_, "");
    std::vector<Tile> tiles(static_cast<std::size_t>(level_.numCols()));
    std::string line;
    out << syntax.listOpen;
    for (int row = 0; row < level_.numRows(); ++row) {
        progress.report(row, level_.numRows());
        writing.fillRow(row, tiles);
        line.clear();
        for (const Tile tile : tiles)
            line.append(line.empty() ? "" : ", ").append(numbers[tile.code()]);
        out << (row == 0 ? "\n    " : ",\n    ")
            << (syntax.nestsRows ? syntax.listOpen + line + syntax.listClose : line);
    }
    out << "\n  " << syntax.listClose;
}

void LevelRecord::writeLegend(const Syntax& syntax, std::ostream& out) const
{
    RecordList list(syntax, out);
    for (const auto& [symbol, number] : legend_)
        list.add({{"tile", toText(number.value())},
                  {"symbol", syntax.text(symbol.spelling)},
                  {"role", syntax.text(toText(symbol.meaning))},
                  {"name", syntax.text(nameInRecord(symbol))},
                  {"color", syntax.text(colourInRecord(symbol))}});
    list.close();
}

void LevelRecord::writeThings(const Syntax& syntax, std::ostream& out, Progress progress) const
{
    RecordList list(syntax, out);
    const auto add = [&](std::string_view role, std::string_view name, Cell cell) {
        list.add({{"role", syntax.text(role)},
                  {"name", syntax.text(name)},
                  {"x", toText(cell.col + syntax.firstIndex)},
                  {"y", toText(cell.row + syntax.firstIndex)}});
    };
    const Dialect& dialect = level_.dialect();
    const auto nameOfLetter = [&dialect](std::optional<Tile> letter) {
        return letter ? symbolOf(dialect, *letter).name : std::string();
    };

    const Markers& markers = level_.markers();
    if (markers.start)
        add("start", nameOfLetter(dialect.start), *markers.start);
    for (const Cell goal : markers.goals)
        add("goal", nameOfLetter(dialect.goal), goal);
    int pair = 0;
    for (const Portal& portal : markers.portals) {
        const std::string name = toText(++pair);
        add("portal", name, portal.a);
        add("portal", name, portal.b);
    }

    std::array<std::optional<Symbol>, Tile::codes> things;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        if (Symbol symbol = symbolOf(dialect, Tile::fromCode(code)); isThing(symbol.meaning))
            things[code] = std::move(symbol);
    }
    for (const Cell cell : level_.bounds()) {
        progress.checkCancelled();
        if (const std::optional<Symbol>& thing = things[level_.tile(cell).code()])
            add(toText(thing->meaning), nameInRecord(*thing), cell);
    }
    list.close();
}

} // namespace mazewright
