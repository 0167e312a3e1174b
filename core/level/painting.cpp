#include "core/level/painting.h"

#include "core/legend/symbols.h"
#include "core/level/links.h"
#include "core/level/wall_art.h"
#include "core/model/design.h"

namespace mazewright {
namespace {

/// How far round an edit the wall sprites are worked out: past the whole of any level that fits the game.
constexpr int artReach = 40;

Tile floorTile(Brush brush, bool node, Directions sides)
{
    if (brush == Brush::Pellet)
        return node ? '+' : '.';
    if (brush == Brush::PowerPellet)
        return node ? 'P' : 'p';
    if (node)
        return 'n';
    return sides.contains(Direction::North) ? '|' : '-';
}

/// Remembers the corridors round an edit, so as to move only the nodes that the edit concerns.
class NodeMender {
public:
    NodeMender(Level& level, Rect area) : level_(level), area_(area.grown(1).intersected(level.bounds()))
    {
        for (const Cell cell : area_)
            before_.push_back(level.isFloor(cell) ? std::optional(floorSides(level, cell)) : std::nullopt);
    }

    void mend(Rect verbatim)
    {
        std::vector<Cell> pinned = markedCells(level_.markers());
        if (level_.size() == gameWindow)
            pinned.push_back(fruitTile);
        std::erase_if(pinned, [this](Cell cell) { return !area_.contains(cell); });

        auto before = before_.begin();
        for (const Cell cell : area_) {
            const std::optional<Directions> was = *before++;
            const Directions sides = floorSides(level_, cell);
            if (!level_.isFloor(cell) || verbatim.contains(cell) || (was == sides && verbatim.empty()))
                continue;
            if (isForkTile(level_.dialect(), level_.tile(cell)) && (level_.isNode(cell) || isStraight(sides)))
                continue;
            const bool isPinned = std::ranges::find(pinned, cell) != pinned.end();
            const bool isAuthorsOwn = level_.isNode(cell) && (!was || isStraight(*was));
            level_.setTile(cell, floorTile(contentOf(level_, cell),
                                           !isStraight(sides) || isPinned || isAuthorsOwn, sides));
        }
    }

private:
    Level& level_;
    Rect area_;
    std::vector<std::optional<Directions>> before_;
};

void mendSprites(Level& level, Rect area, Rect window, const WallArt& before)
{
    const WallArt after(level, window);
    const Rect touched = area.grown(1);
    for (const Cell cell : window) {
        const Tile tile = level.tile(cell);
        if (level.isFloor(cell) || tile == House::doorTile)
            continue;
        const std::optional<Tile> old = before.spriteAt(cell);
        const std::optional<Tile> wanted = after.spriteAt(cell);
        // Away from the edit, a sprite that the rule did not give is the author's choice.
        const bool followsRule = old && (tile == *old || tile == old->symbol());
        const bool isOutdated = old != wanted && (touched.contains(cell) || followsRule);
        if (!isOutdated && !(area.contains(cell) && !tile.rotation()))
            continue;
        if (wanted)
            level.setTile(cell, *wanted);
        else if (tile.isDigit())
            level.setTile(cell, level.dialect().wall);
    }
}

} // namespace

Brush contentOf(const Level& level, Cell cell)
{
    if (!level.isFloor(cell))
        return Brush::Wall;
    const Tile tile = level.tile(cell);
    if (tile == '+' || tile == '.')
        return Brush::Pellet;
    return tile == 'P' || tile == 'p' ? Brush::PowerPellet : Brush::Empty;
}

void editTiles(Level& level, Rect area, const std::function<void()>& change, Rect verbatim)
{
    if (!level.dialect().hasPaths()) {
        change();
        return;
    }
    const bool isAtBorder = area.intersected(level.bounds().grown(-2)) != area;
    const bool tunnelsFollow = isAtBorder && level.markers().portals == facingTunnels(level);
    const Rect window = area.grown(artReach).intersected(level.bounds());
    const auto art = level.dialect().wallPictures ? std::optional(WallArt(level, window)) : std::nullopt;
    NodeMender nodes(level, area);

    change();

    nodes.mend(verbatim);
    if (art)
        mendSprites(level, area, window, *art);
    if (tunnelsFollow) {
        setMarker(level, &Markers::portals, facingTunnels(level));
    }
}

void paintArea(Level& level, Rect area, Brush brush)
{
    const Dialect& dialect = level.dialect();
    editTiles(level, area, [&] {
        for (const Cell cell : area) {
            if (brush == Brush::Wall && (level.isFloor(cell) || area.size().area() > 1))
                level.setTile(cell, dialect.wall);
            else if (brush != Brush::Wall && !dialect.hasPaths())
                level.setTile(cell, dialect.floor);
            else if (brush != contentOf(level, cell) || isForkTile(dialect, level.tile(cell)))
                level.setTile(cell, floorTile(brush, level.isNode(cell), floorSides(level, cell)));
        }
    });
}

void makeNode(Level& level, Cell cell)
{
    if (level.role(cell) == TileRole::Path)
        level.setTile(cell, floorTile(contentOf(level, cell), true, {}));
}

std::optional<House> houseWithDoorUnderneath(const Level& level)
{
    const auto isWhole = [&level](House house) {
        return house.ring().intersected(level.bounds()) == house.ring() &&
               std::ranges::none_of(house.ring(), [&level](Cell cell) { return level.isFloor(cell); });
    };
    const auto house = findHouse(level);
    const House above{house.value_or(House{}).door - Cell{House::ringSize.rows - 1, 0}};
    return house && !isWhole(*house) && isWhole(above) ? std::optional(above) : std::nullopt;
}

void moveDoorToTop(Level& level)
{
    const auto house = houseWithDoorUnderneath(level);
    if (!house)
        return;
    // The two rows of the ring change places, with their sprites.
    const Rect ring = house->ring();
    for (const Cell top : Rect::at(house->door, {1, 2})) {
        const Cell bottom{ring.bottom - 1, top.col};
        const Tile wall = mirroredSprite(level.tile(top), {.topBottom = true});
        level.setTile(top, level.tile(bottom));
        level.setTile(bottom, wall);
    }
}

void mendEdge(Level& level)
{
    forEachOuterSide(level.bounds(), [&level](Cell cell, Direction) {
        if (!isStraight(floorSides(level, cell)))
            makeNode(level, cell);
    });
}

void placeHouse(Level& level, House wanted)
{
    // The corridor round the house needs a wall of its own beyond it.
    const Rect doors{2, 5, level.numRows() - House::ringSize.rows - 1, level.numCols() - 6};
    if (doors.empty())
        return;
    const House house{doors.clamped(wanted.door)};
    if (const auto old = findHouse(level)) {
        if (*old == house)
            return;
        paintArea(level, old->ring().intersected(level.bounds()), Brush::Wall);
    }
    const Rect area = house.ring().grown(1);
    editTiles(level, area, [&] {
        for (const Cell cell : area) {
            if (house.ring().contains(cell))
                level.setTile(cell, level.dialect().wall);
            else if (!level.isFloor(cell))
                level.setTile(cell, '-');
        }
        level.setTile(house.door, House::doorTile);
        level.setTile(house.door.toward(Direction::East), House::doorTile);
    });
}

} // namespace mazewright
