#include "core/legend/symbols.h"
#include "core/level/links.h"
#include "core/level/painting.h"
#include "core/level/wall_art.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/item_painter.h"
#include "ui/paint/shapes.h"

#include <QPainterPath>
#include <QStaticText>

namespace mazewright {
namespace {

bool isGameLook(const Level& level, const BoardView& view)
{
    return view.levelView == LevelView::Game && level.dialect().hasPaths();
}

/// A disc, or where there are too many for that to be quick, a square.
void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& colour, bool round)
{
    if (!round) {
        painter.fillRect(squareAt(centre, radius * 0.9), colour);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void paintDoor(QPainter& painter, Cell cell, const Theme& theme)
{
    painter.fillRect(areaOf(cell).adjusted(0, 0.55, 0, -0.25), theme.portal);
}

/// A line between the middles of two sides, moved `inset` towards the corner that they share.
void addBend(QPainterPath& path, QPointF centre, Directions arms, double inset)
{
    const QPointF a = stepOf(arms[0]);
    const QPointF b = stepOf(arms[1]);
    path.moveTo(centre + a / 2 + b * inset);
    path.quadTo(centre + (a + b) * inset, centre + b / 2 + a * inset);
}

void addSprite(QPainterPath& path, Cell cell, Tile tile)
{
    constexpr double gap = 0.3;
    const QPointF centre = centreOf(cell);
    const auto [arms, outerSides] = shapeOf(tile);
    const auto addLine = [&](Direction along, QPointF shift) {
        path.moveTo(centre + shift - stepOf(along) / 2);
        path.lineTo(centre + shift + stepOf(along) / 2);
    };
    if (isStraight(arms))
        addLine(arms[0], {});
    else
        addBend(path, centre, arms, 0);
    if (outerSides.size() == 2)
        addBend(path, centre, arms, outerSides == arms ? gap : -gap);
    else if (outerSides.size() == 1)
        addLine(allDirections[(static_cast<std::size_t>(outerSides[0]) + 1) % 4],
                stepOf(outerSides[0]) * gap);
}

void paintGameView(QPainter& painter, const Level& level, const BoardView& view, Rect cells,
                   const LevelColours& colours, bool fine)
{
    for (const Cell cell : cells) {
        const Tile tile = level.tile(cell);
        const bool isEaten = view.eatenPellets != nullptr && view.eatenPellets->contains(cell);
        if (hasPellet(level, cell) && !isEaten) {
            const bool power = contentOf(level, cell) == Brush::PowerPellet;
            paintDot(painter, centreOf(cell), power ? 0.34 : 0.12, colours.pellet, fine || power);
        } else if (tile == House::doorTile) {
            paintDoor(painter, cell, view.theme);
        } else if (tile.isDigit() && level.dialect().wallPictures) {
            QPainterPath lines;
            addSprite(lines, cell, tile);
            painter.strokePath(lines, QPen(colours.line, spriteWeight, Qt::SolidLine, Qt::FlatCap));
        }
    }
}

void paintSymbols(QPainter& painter, const Level& level, Rect cells, const LevelColours& colours)
{
    const PainterScope scope(painter);
    // Text is laid out at its size on the screen, where it is hinted and cached.
    const QTransform toScreen = painter.worldTransform();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(toScreen.m11() * 0.7)));
    painter.setFont(font);
    std::array<QStaticText, 256> symbols;
    for (const Cell cell : cells) {
        QStaticText& symbol = symbols[level.tile(cell).code()];
        if (symbol.text().isEmpty()) {
            symbol.setTextFormat(Qt::PlainText);
            symbol.setText(QString::fromStdString(level.dialect().spelling(level.tile(cell))));
            symbol.prepare({}, font);
        }
        painter.setPen(level.isFloor(cell) ? colours.ink : mixed(colours.wall, colours.ink, 0.5));
        painter.drawStaticText(toScreen.map(centreOf(cell)) - QRectF({}, symbol.size()).center(), symbol);
    }
}

void paintTileGrid(QPainter& painter, Rect cells, const QColor& colour)
{
    QList<QLineF> lines;
    for (int row = cells.top; row <= cells.bottom; ++row)
        lines.append(QLine(cells.left, row, cells.right, row));
    for (int col = cells.left; col <= cells.right; ++col)
        lines.append(QLine(col, cells.top, col, cells.bottom));
    painter.setPen(QPen(colour, 0));
    painter.drawLines(lines);
}

/// Links that reach into `cells`, from nodes that may lie outside.
QList<QLineF> linksThrough(const Level& level, Rect cells)
{
    QList<QLineF> links;
    const auto addFrom = [&](Cell cell, Direction way) {
        const std::optional<Cell> from = level.isNode(cell) ? cell : nodeToward(level, cell, opposite(way));
        if (const auto to = nodeToward(level, cell, way); from && to && level.isFloor(cell))
            links.append({centreOf(*from), centreOf(*to)});
    };
    for (const Cell cell : cells) {
        if (level.isNode(cell) || cell.col == cells.left)
            addFrom(cell, Direction::East);
        if (level.isNode(cell) || cell.row == cells.top)
            addFrom(cell, Direction::South);
    }
    return links;
}

void paintGraph(QPainter& painter, const Level& level, const BoardView& view, Rect cells,
                const LevelColours& colours, bool fine)
{
    painter.setPen(QPen(colours.line, 0.12, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(linksThrough(level, cells));
    for (const Cell cell : cells) {
        const bool isEaten = view.eatenPellets != nullptr && view.eatenPellets->contains(cell);
        if (level.tile(cell) == House::doorTile && level.dialect().hasPaths())
            paintDoor(painter, cell, view.theme);
        if (level.isNode(cell))
            paintDot(painter, centreOf(cell), level.dialect().hasPaths() ? 0.3 : 0.16, colours.line, fine);
        if (level.dialect().hasPaths() && hasPellet(level, cell) && !isEaten) {
            const bool power = contentOf(level, cell) == Brush::PowerPellet;
            paintDot(painter, centreOf(cell), power ? 0.22 : 0.11, colours.pellet, fine);
        }
    }
}

} // namespace

LevelColours::LevelColours(const Level& level, const BoardView& view)
    : floor(view.theme.floor),
      wall(mixed(view.theme.floor, view.theme.wall, 0.3)),
      line(view.theme.trail),
      pellet(view.theme.current),
      ink(view.theme.wall)
{
    if (isGameLook(level, view) && view.medium == Medium::Editor) {
        floor = QRgb{0x05060C};
        wall = level.dialect().wallPictures ? QRgb{0x0C1024} : QRgb{0x27347A};
        line = QRgb{0x5B7CFA};
        pellet = QRgb{0xFFDDB0};
    } else if (view.levelView == LevelView::Game && !level.dialect().wallPictures) {
        wall = view.theme.wall;
    } else if (view.levelView == LevelView::Game) {
        wall = floor;
    } else if (view.levelView == LevelView::Symbols) {
        wall = mixed(floor, ink, 0.14);
    }

    const Dialect& dialect = level.dialect();
    for (unsigned code = 0; code < Tile::codes; ++code) {
        const bool isGamesOwn = dialect.hasPaths() && !isForkTile(dialect, Tile::fromCode(code));
        const Symbol symbol = isGamesOwn ? Symbol() : symbolOf(dialect, Tile::fromCode(code));
        if (symbol.meaning == Meaning::Void)
            grounds[code] = view.theme.backdrop.rgba();
        else if (symbol.meaning > Meaning::Void)
            items[code] = view.showsItems ? colourOfItem(symbol).rgb() : 0;
        else if (symbol.colour && view.levelView == LevelView::Game)
            grounds[code] = QColor(*symbol.colour).rgb();
        else if (dialect.role(Tile::fromCode(code)) == TileRole::Wall)
            grounds[code] = wall.rgba();
    }
}

void paintLevelShapes(QPainter& painter, const Level& level, const BoardView& view, Rect cells)
{
    const LevelColours colours(level, view);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (colours.floor.alpha() > 0)
        painter.fillRect(areaOf(cells), colours.floor);
    fillCells(painter, cells, [&](Cell cell) {
        const unsigned code = level.tile(cell).code();
        const bool isBehindSymbol = view.levelView == LevelView::Symbols && colours.items[code] != 0;
        const QRgb ground =
            isBehindSymbol ? mixed(colours.floor, colours.items[code], 0.4).rgba() : colours.grounds[code];
        return level.isFloor(cell) ? view.tint.over(ground, latticeOf(level).index(cell)) : ground;
    });

    if (view.showsTileGrid)
        paintTileGrid(painter, cells, withAlpha(view.theme.faint, 150));

    const bool fine = drawsFineItems(painter, level, view);
    painter.setRenderHint(QPainter::Antialiasing, fine);
    if (view.levelView == LevelView::Symbols)
        paintSymbols(painter, level, cells, colours);
    else if (view.levelView == LevelView::Graph)
        paintGraph(painter, level, view, cells, colours, fine);
    else if (isGameLook(level, view))
        paintGameView(painter, level, view, cells, colours, fine);
    if (view.levelView != LevelView::Symbols &&
        (!level.dialect().hasPaths() || level.dialect().legend.isForPacmanFork()))
        paintItems(painter, level, view, cells, fine);
}

} // namespace mazewright
