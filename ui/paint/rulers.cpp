#include "ui/paint/rulers.h"

#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

QSize tagSize(int count, const QFontMetrics& metrics)
{
    return {metrics.horizontalAdvance(QString::number(count - 1)) + metrics.height() / 2, metrics.height()};
}

/// 1, 2, 5, 10, 20 and so on: the first at which numbers `pitch` apart have `room` each.
int strideFor(double pitch, double room)
{
    for (int power = 1;; power *= 10) {
        for (const int stride : {power, 2 * power, 5 * power}) {
            if (stride * pitch >= room)
                return stride;
        }
    }
}

/// `tagOf` gives the place of a number.
template <class TagOf>
void paintRuler(QPainter& painter, int count, int stride, std::optional<int> lit, TagOf tagOf,
                const Theme& theme)
{
    const auto paintTag = [&](int number, const QColor& ground, const QColor& ink) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(tagOf(number), 4, 4);
        painter.setPen(ink);
        painter.drawText(tagOf(number), Qt::AlignCenter, QString::number(number));
    };
    for (int number = 0; number < count; number += stride) {
        if (!lit || !tagOf(number).intersects(tagOf(*lit)))
            paintTag(number, withAlpha(theme.backdrop, 220), theme.wall);
    }
    if (lit)
        paintTag(*lit, theme.current, Qt::black);
}

void paintAddresses(QPainter& painter, const Tiling& tiling, const QRectF& visible, const Theme& theme)
{
    constexpr double legibleScale = 34;
    if (painter.worldTransform().m11() < legibleScale)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.floor, 215));
    for (const Cell room : tiling.roomsIn(boxOf(visible))) {
        const QString address = QStringLiteral("%1,%2").arg(room.row).arg(room.col);
        // Under the middle, which is for the trail and the numbers.
        const QPointF place = centreOf(room, tiling) + QPointF(0, 0.26);
        const double width = 0.12 * static_cast<double>(address.size()) + 0.05;
        painter.drawRoundedRect(QRectF(place.x() - width / 2, place.y() - 0.11, width, 0.22), 0.06, 0.06);
        paintLabel(painter, place, 0.2, address, theme.wall);
    }
}

} // namespace

QMargins marginsOfRulers(const Tiling& tiling, const QFontMetrics& metrics)
{
    const QSize tag = tagSize(tiling.size().rows, metrics) + QSize(1, 1) * (metrics.height() / 3.0);
    return tiling.kind().hasColumns ? QMargins(tag.width(), tag.height(), 0, 0) : QMargins();
}

void paintRulers(QPainter& painter, const Tiling& tiling, const QRectF& visible, std::optional<Cell> lit,
                 const Theme& theme)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!tiling.kind().hasColumns) {
        paintAddresses(painter, tiling, visible, theme);
        return;
    }

    const QTransform toDevice = painter.worldTransform();
    painter.resetTransform();
    const Size size = tiling.size();
    const QRectF board = toDevice.mapRect(toQt(tiling.extent()));
    const QMargins margins = marginsOfRulers(tiling, painter.fontMetrics());
    const QPointF corner(std::max(board.left() - margins.left(), toDevice.mapRect(visible).left()),
                         std::max(board.top() - margins.top(), toDevice.mapRect(visible).top()));
    const auto middleOf = [&](Cell room) { return toDevice.map(centreOf(room, tiling)); };

    const QSizeF rowTag = tagSize(size.rows, painter.fontMetrics());
    paintRuler(
        painter, size.rows, strideFor(board.height() / size.rows, rowTag.height()),
        lit ? std::optional(lit->row) : std::nullopt,
        [&](int row) {
            // Between the first two rooms, since they need not be level.
            const double level =
                (middleOf({row, 0}).y() + middleOf({row, std::min(1, size.cols - 1)}).y()) / 2;
            return QRectF(QPointF(corner.x(), level - rowTag.height() / 2), rowTag);
        },
        theme);
    const QSizeF colTag = tagSize(size.cols, painter.fontMetrics());
    paintRuler(
        painter, size.cols, strideFor(board.width() / size.cols, colTag.width()),
        lit ? std::optional(lit->col) : std::nullopt,
        [&](int col) {
            return QRectF(QPointF(middleOf({0, col}).x() - colTag.width() / 2, corner.y()), colTag);
        },
        theme);
}

} // namespace mazewright
