#include "ui/paint/item_painter.h"

#include "core/legend/symbols.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"

#include <QPainterPath>

#include <numeric>

namespace mazewright {
namespace {

QPainterPath keyOutline()
{
    QPainterPath bow;
    bow.addEllipse(QPointF(-0.22, 0), 0.22, 0.22);
    QPainterPath blade;
    blade.addPolygon({{-0.05, -0.07},
                      {0.44, -0.07},
                      {0.44, 0.22},
                      {0.33, 0.22},
                      {0.33, 0.07},
                      {0.26, 0.07},
                      {0.26, 0.18},
                      {0.15, 0.18},
                      {0.15, 0.07},
                      {-0.05, 0.07}});
    blade.closeSubpath();
    // Curves are flattened in whole units when paths are joined.
    const QTransform larger = QTransform::fromScale(100, 100);
    return larger.inverted().map(larger.map(bow).united(larger.map(blade)));
}

/// An item, a key or a door as it is drawn round the origin. Each bears its symbol, for those who cannot go
/// by colour.
struct ItemShape {
    explicit ItemShape(const Symbol& symbol)
        : colour(colourOfItem(symbol)), isPaired(symbol.meaning >= Meaning::Key)
    {
        const QString text = QString::fromStdString(symbol.spelling);
        const double height = 1.0 / static_cast<double>(text.size() + 1);
        if (symbol.meaning == Meaning::Key) {
            outline = keyOutline();
            label = labelOutline(text, 0.72 * height).translated(-0.22, 0);
            return;
        }
        if (symbol.meaning == Meaning::Door) {
            radius = 0.5;
            outline.addRoundedRect(squareAt({}, radius), 0.12, 0.12);
            label = labelOutline(text, 1.3 * height);
            return;
        }
        // A dot is its own picture, and often fills every corridor.
        if (symbol.spelling == ".")
            radius = 0.14;
        else
            label = labelOutline(text, height);
        outline.addEllipse(QPointF(), radius, radius);
    }

    void paint(QPainter& painter, Cell cell) const
    {
        constexpr int lightGrey = 170;
        painter.fillPath(outline.translated(centreOf(cell)), colour);
        painter.fillPath(label.translated(centreOf(cell)),
                         qGray(colour.rgb()) > lightGrey ? Qt::black : Qt::white);
    }

    QColor colour;
    bool isPaired;
    double radius = 0.34;
    QPainterPath outline;
    QPainterPath label;
};

} // namespace

QColor colourOfItem(const Symbol& symbol)
{
    // None is the blue of a solution, which runs under items.
    static constexpr std::array<QRgb, 7> colours{0xB5558C, 0x6A5ACD, 0xC0392B, 0xD4A017,
                                                 0x7A8B1E, 0xC77700, 0x3E8E9E};
    // A key and its door go by the name that they share, which is often that of a colour.
    const bool isPaired = symbol.meaning == Meaning::Key || symbol.meaning == Meaning::Door;
    const std::string name = isPaired ? symbol.name : itemName(symbol);
    if (const QColor named = QColor::fromString(name);
        isPaired && named.alpha() == 255 && named.isValid() && !symbol.colour)
        return named;
    const auto sum = std::accumulate(name.begin(), name.end(), std::size_t{0},
                                     [](std::size_t total, unsigned char c) { return total + c; });
    return symbol.colour.value_or(colours[sum % colours.size()]);
}

void paintItem(QPainter& painter, const Symbol& symbol, Cell cell)
{
    ItemShape(symbol).paint(painter, cell);
}

bool drawsFineItems(const QPainter& painter, const Level& level, const BoardView& view)
{
    constexpr std::int64_t fewTiles = 2500;
    return view.medium != Medium::Editor || level.size().area() <= fewTiles || pixelsPerCell(painter) >= 28;
}

void paintItems(QPainter& painter, const Level& level, const BoardView& view, Rect cells, bool fine)
{
    const PainterScope scope(painter);
    const LevelColours colours(level, view);
    std::array<std::optional<ItemShape>, Tile::codes> shapes;
    for (const Cell cell : cells) {
        const Tile tile = level.tile(cell);
        if (colours.items[tile.code()] == 0 ||
            (view.eatenPellets != nullptr && view.eatenPellets->contains(cell)))
            continue;
        std::optional<ItemShape>& shape = shapes[tile.code()];
        if (!shape)
            shape.emplace(symbolOf(level.dialect(), tile));
        // Keys and doors are few, and must be told from items.
        const bool isDrawnFine = fine || shape->isPaired;
        painter.setRenderHint(QPainter::Antialiasing, isDrawnFine);
        if (isDrawnFine)
            shape->paint(painter, cell);
        else
            painter.fillRect(squareAt(centreOf(cell), shape->radius * 0.9), shape->colour);
    }
}

} // namespace mazewright
