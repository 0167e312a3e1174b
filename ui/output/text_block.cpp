#include "ui/output/text_block.h"

#include "ui/paint/shapes.h"

#include <mazewright/error.h>

#include <QTextLayout>

namespace mazewright {
namespace {

QFont headingFont(const TextStyle& style)
{
    constexpr int designSize = 100;
    QFont font;
    font.setPixelSize(designSize);
    if (!style.family.isEmpty())
        font.setFamily(style.family);
    font.setWeight(style.weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// `width` is in heights of a line. Nothing if a word is wider than that.
std::optional<QStringList> titleLines(const QString& text, const TextStyle& style, double width)
{
    const QFont font = headingFont(style);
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

TextBlock::TextBlock(const QString& text, TextStyle style, double lineHeight, QSizeF room)
    : style_(std::move(style)), lineHeight_(lineHeight), width_(room.width())
{
    if (text.isEmpty())
        return;
    if (room.isEmpty())
        throw Error("this paper is too long and narrow to leave room for the text");
    constexpr double step = 0.95;
    const auto fits = [](const std::optional<QStringList>& lines, double most) {
        return lines && static_cast<double>(lines->size()) <= most + hair;
    };
    std::optional<QStringList> lines = titleLines(text, style_, width_ / lineHeight_);
    while (!fits(lines, room.height() / lineHeight_)) {
        lineHeight_ *= step;
        lines = titleLines(text, style_, width_ / lineHeight_);
    }
    // As narrow as it gets without a further line, so that no word is left alone on the last.
    const auto count = static_cast<double>(lines.value().size());
    double width = width_ / lineHeight_;
    do {
        lines_ = lines.value();
        width *= step;
        lines = titleLines(text, style_, width);
    } while (style_.alignment == Qt::AlignHCenter && count > 1 && width > 1 && fits(lines, count));
}

std::optional<double> TextBlock::typeSize() const
{
    const QFont font = headingFont(style_);
    return lines_.isEmpty() ? std::nullopt
                            : std::optional(lineHeight_ * font.pixelSize() / QFontMetricsF(font).height());
}

void TextBlock::paint(QPainter& painter, QPointF corner) const
{
    const PainterScope scope(painter);
    const QFont font = headingFont(style_);
    const double height = QFontMetricsF(font).height();
    painter.setFont(font);
    painter.setPen(style_.colour);
    painter.translate(corner);
    painter.scale(lineHeight_ / height, lineHeight_ / height);
    QRectF area(0, 0, width_ * height / lineHeight_, height);
    for (const QString& line : lines_) {
        painter.drawText(area, static_cast<int>(style_.alignment) | Qt::AlignVCenter | Qt::TextDontClip,
                         line);
        area.translate(0, height);
    }
}

} // namespace mazewright
