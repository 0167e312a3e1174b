#include "core/generate/furnishing.h"

#include "core/edit/scattering.h"
#include "core/legend/symbols.h"
#include "core/model/random.h"
#include "core/model/words.h"
#include "core/solve/scout.h"
#include "core/solve/solver.h"
#include "core/solve/survey.h"
#include "core/text/scanning.h"

namespace mazewright {
namespace {

constexpr std::string_view enemyName = "enemy";

Tile itemNamed(const std::string& name, const Level& level)
{
    std::vector<std::string> names;
    for (const Symbol& symbol : level.dialect().legend.symbols) {
        if (symbol.meaning != Meaning::Item)
            continue;
        if (itemName(symbol) == name || symbol.spelling == name)
            return level.dialect().findTile(symbol.spelling).value();
        names.push_back(itemName(symbol));
    }
    throw Error(concat("the legend has no item \"", name, "\" to scatter",
                       names.empty() ? "" : concat("; it has ", joined(names, ", "))));
}

class Furnisher {
public:
    Furnisher(Level& level, std::uint64_t seed, Progress progress)
        : level_(level), network_(level, progress), random_(~seed), progress_(progress)
    {
    }

    void strew(const ItemOrder& order)
    {
        const Tile item = itemNamed(order.name, level_);
        const bool isEnemy = isEnemyTile(item);
        std::vector<Cell> enemies;
        std::ranges::copy_if(level_.bounds(), std::back_inserter(enemies),
                             [this](Cell cell) { return isEnemyAt(cell); });
        std::vector<Cell> places =
            freeFloorOf(level_, network_, DoorsPassed::InSomeOrder, enemies, progress_);
        if (isEnemy)
            keepOutOfTheWay(places);
        random_.shuffle(places);
        std::ranges::stable_partition(
            places, [this](Cell cell) { return network_.degree(network_.vertexAt(cell)) == 1; });
        if (isEnemy)
            std::ranges::stable_partition(places, [this](Cell cell) { return isInOpenFloor(level_, cell); });

        if (std::ssize(places) < order.count)
            throw Error(
                concat("the level has room for only ", places.size(), " of ", order.name, "=", order.count));
        for (const Cell cell : std::span(places).first(static_cast<std::size_t>(order.count)))
            level_.setTile(cell, item);
    }

    [[nodiscard]] bool isEnemyTile(Tile tile) const { return isEnemy_[tile.code()]; }

private:
    [[nodiscard]] std::array<bool, Tile::codes> enemyTiles() const
    {
        std::array<bool, Tile::codes> table{};
        for (unsigned code = 0; code < Tile::codes; ++code)
            table[code] = roleOf(symbolOf(level_.dialect(), Tile::fromCode(code))) == enemyName;
        return table;
    }

    [[nodiscard]] bool isEnemyAt(Cell cell) const { return isEnemyTile(level_.tile(cell)); }

    /// Drops the places on the solution, on the ways to what the level has already, and beside the start.
    void keepOutOfTheWay(std::vector<Cell>& places) const
    {
        const Route route = routeOf(level_);
        if (!route.start || !network_.exists(*route.start))
            return;
        constexpr std::int64_t breathingSpace = 2;
        std::vector<bool> isWay(network_.vertexCount());
        const auto isItem = tilesMeaning(level_.dialect(), Meaning::Item);
        std::vector<Vertex> wanted;
        Scout scout(network_, progress_);
        scout.search(std::array{network_.vertexAt(*route.start)}, [&](Vertex vertex, std::int64_t moves) {
            const Cell cell = network_.cellOf(vertex);
            isWay[vertex] = moves <= breathingSpace;
            if (isEnemyAt(cell))
                return Scout::Step::TurnBack;
            if (isItem[level_.tile(cell).code()])
                wanted.push_back(vertex);
            return Scout::Step::GoOn;
        });
        for (Vertex vertex : wanted) {
            for (; !isWay[vertex]; vertex = scout.placeBefore(vertex))
                isWay[vertex] = true;
        }
        for (const Cell cell : shortestWay(level_, progress_))
            isWay[network_.vertexAt(cell)] = true;
        std::erase_if(places, [&](Cell cell) { return isWay[network_.vertexAt(cell)]; });
    }

    Level& level_;
    const Network network_;
    const std::array<bool, Tile::codes> isEnemy_ = enemyTiles();
    Random random_;
    Progress progress_;
};

} // namespace

std::vector<ItemOrder> itemOrdersIn(std::string_view list)
{
    std::vector<ItemOrder> orders;
    while (list.find_first_not_of(", \t") != std::string_view::npos) {
        const std::string_view entry = trimmed(takeWord(list, ","));
        const std::size_t equals = entry.rfind('=');
        const auto count = equals != std::string_view::npos
                               ? parseNumber<int>(trimmed(entry.substr(equals + 1)))
                               : std::nullopt;
        if (!count || *count < 0 || equals == 0)
            throw Error(concat("\"", entry, "\" gives no number of items; write them as in coin=10,enemy=3"));
        orders.push_back({std::string(trimmed(entry.substr(0, equals))), *count});
    }
    return orders;
}

void moveGoalFarOff(Maze& maze, Progress progress)
{
    if (const std::optional<Cell> start = maze.markers().start)
        setMarker(maze, &Markers::goals, {farthestFrom(Network(maze, progress), *start, progress).cell});
}

BypassesShut furnish(Level& level, const Furnishing& furnishing, Progress progress)
{
    if (level.dialect().hasPaths())
        throw Error("a pacmancode level has no keys, and no items but its pellets; name another legend");
    BypassesShut bypasses;
    if (furnishing.keys > 0)
        bypasses = placeKeysAndDoors(level, {furnishing.keys, furnishing.seed, furnishing.bypass}, progress);

    // Enemies go first, so that the rest can keep to this side of them.
    Furnisher furnisher(level, furnishing.seed, progress);
    std::vector<ItemOrder> orders = furnishing.items;
    std::ranges::stable_partition(
        orders, [&](const ItemOrder& order) { return furnisher.isEnemyTile(itemNamed(order.name, level)); });
    for (const ItemOrder& order : orders)
        furnisher.strew(order);
    return bypasses;
}

} // namespace mazewright
