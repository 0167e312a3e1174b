#include "ui/paint/item_painter.h"

#include "core/legend/symbols.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"

#include <QPainterPath>

#include <numeric>

namespace mazewright {
namespace {

/// An item as it is drawn round the origin.
struct ItemShape {
    explicit ItemShape(const Symbol& symbol) : colour(colourOfItem(symbol))
    {
        // A dot is its own picture, and often fills every corridor.
        if (symbol.spelling == ".") {
            radius = 0.14;
            return;
        }
        const QString text = QString::fromStdString(symbol.spelling);
        label = labelOutline(text, 1.0 / static_cast<double>(text.size() + 1));
    }

    void paint(QPainter& painter, Cell cell) const
    {
        constexpr int lightGrey = 170;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centreOf(cell), radius, radius);
        painter.fillPath(label.translated(centreOf(cell)),
                         qGray(colour.rgb()) > lightGrey ? Qt::black : Qt::white);
    }

    QColor colour;
    double radius = 0.34;
    QPainterPath label;
};

} // namespace

QColor colourOfItem(const Symbol& symbol)
{
    // None is the blue of a solution, which runs under items.
    static constexpr std::array<QRgb, 7> colours{0xB5558C, 0x6A5ACD, 0xC0392B, 0xD4A017,
                                                 0x7A8B1E, 0xC77700, 0x3E8E9E};
    const std::string_view name = itemName(symbol);
    const auto sum = std::accumulate(name.begin(), name.end(), std::size_t{0},
                                     [](std::size_t total, unsigned char c) { return total + c; });
    return symbol.colour.value_or(colours[sum % colours.size()]);
}

void paintItem(QPainter& painter, const Symbol& symbol, Cell cell)
{
    ItemShape(symbol).paint(painter, cell);
}

void paintItems(QPainter& painter, const Level& level, const BoardView& view, Rect cells, bool fine)
{
    const LevelColours colours(level, view);
    std::array<std::optional<ItemShape>, Tile::codes> shapes;
    for (const Cell cell : cells) {
        const Tile tile = level.tile(cell);
        if (colours.items[tile.code()] == 0)
            continue;
        std::optional<ItemShape>& shape = shapes[tile.code()];
        if (!shape)
            shape.emplace(symbolOf(level.dialect(), tile));
        if (fine)
            shape->paint(painter, cell);
        else
            painter.fillRect(squareAt(centreOf(cell), shape->radius * 0.9), shape->colour);
    }
}

} // namespace mazewright
