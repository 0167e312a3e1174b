#include "ui/output/heading.h"

#include "ui/paint/shapes.h"

#include <QTextLayout>

namespace mazewright {
namespace {

QFont headingFont(QFont::Weight weight)
{
    constexpr int designSize = 100;
    QFont font;
    font.setPixelSize(designSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// `width` is in heights of a line. Nothing if a word is wider than that.
std::optional<QStringList> titleLines(const QString& text, double width)
{
    const QFont font = headingFont(QFont::Bold);
    const double pixels = width * QFontMetricsF(font).height();
    QTextLayout layout(text, font); // By default it breaks between words.
    QStringList lines;
    bool fits = true;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(pixels);
        fits = fits && line.naturalTextWidth() <= pixels;
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return fits ? std::optional(lines) : std::nullopt;
}

} // namespace

void paintHeading(QPainter& painter, const QRectF& area, const QString& text, QFont::Weight weight,
                  Qt::Alignment alignment)
{
    const PainterScope scope(painter);
    painter.setFont(headingFont(weight));
    painter.setPen(Qt::black);
    const double scale = std::min(area.height() / painter.fontMetrics().height(),
                                  area.width() / (painter.fontMetrics().horizontalAdvance(text) + 1));
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, area.size() / scale),
                     static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextDontClip, text);
}

WrappedTitle::WrappedTitle(const QString& text, double lineHeight, QSizeF room)
    : lineHeight_(lineHeight), width_(room.width())
{
    if (text.isEmpty())
        return;
    constexpr double step = 0.95;
    const auto fits = [](const std::optional<QStringList>& lines, double most) {
        return lines && static_cast<double>(lines->size()) <= most + hair;
    };
    std::optional<QStringList> lines = titleLines(text, width_ / lineHeight_);
    while (!fits(lines, room.height() / lineHeight_)) {
        lineHeight_ *= step;
        lines = titleLines(text, width_ / lineHeight_);
    }
    // As narrow as it gets without a further line, so that no word is left alone on the last.
    const auto count = static_cast<double>(lines.value().size());
    double width = width_ / lineHeight_;
    do {
        lines_ = lines.value();
        width *= step;
        lines = titleLines(text, width);
    } while (count > 1 && width > 1 && fits(lines, count));
}

void WrappedTitle::paint(QPainter& painter, QPointF corner) const
{
    QRectF area(corner, QSizeF(width_, lineHeight_));
    for (const QString& line : lines_) {
        paintHeading(painter, area, line, QFont::Bold);
        area.translate(0, lineHeight_);
    }
}

} // namespace mazewright
