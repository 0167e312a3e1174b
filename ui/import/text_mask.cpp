#include "ui/import/text_mask.h"

#include "ui/output/missing_letters.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QFontMetrics>
#include <QPainter>

#include <vector>

// Fonts differ in ways that print never shows. Some draw a letter as strokes that overlap, some have no bold,
// and each puts its dots at another height. So the outlines are measured, and nothing is assumed of the font.

namespace mazewright {
namespace {

// In pixels. A room of a maze with the usual 24 rows is five or six.
constexpr int fontSize = 160;
constexpr double gapUnderDots = fontSize / 9.0;
constexpr double gapBetweenLetters = gapUnderDots * 0.6;
constexpr double leastFattening = fontSize / 80.0;
/// Under three rooms, a stroke has no space for a wrong turning.
constexpr double leastStroke = fontSize / 10.0;

/// What is joined up on paper: the body of a letter with its holes, a dot, or an accent.
struct Blot {
    QList<QPolygonF> outlines;
    QRectF box;
};

std::vector<Blot> blotsOf(const QPainterPath& letters)
{
    std::vector<Blot> blots;
    for (const QPolygonF& outline : letters.toSubpathPolygons()) {
        Blot joined{{outline}, outline.boundingRect()};
        const auto touches = [&outline, box = joined.box](const Blot& blot) {
            return blot.box.intersects(box) &&
                   std::ranges::any_of(blot.outlines,
                                       [&](const QPolygonF& other) { return other.intersects(outline); });
        };
        std::vector<Blot> others;
        for (Blot& blot : blots) {
            if (touches(blot))
                joined = {blot.outlines + joined.outlines, blot.box | joined.box};
            else
                others.push_back(std::move(blot));
        }
        blots = std::move(others);
        blots.push_back(std::move(joined));
    }
    return blots;
}

/// How thin the font's strokes get, as at the top of its "o".
double thinnestStrokeOf(const QFont& font)
{
    QPainterPath letter;
    letter.addText(0, 0, font, QStringLiteral("o"));
    const QRectF box = letter.boundingRect();
    int stroke = 0;
    while (letter.contains(QPointF(box.center().x(), box.top() + stroke + 0.5)))
        ++stroke;
    // A font of symbols, or a slanting one, may have no stroke just there.
    return stroke > 0 ? stroke : leastStroke;
}

} // namespace

QPainterPath withDotsLifted(const QPainterPath& letters, double gap)
{
    const std::vector<Blot> blots = blotsOf(letters);
    QPainterPath lifted;
    // By the other rule, a place where two strokes overlap would be a hole.
    lifted.setFillRule(Qt::WindingFill);
    for (const auto& [outlines, box] : blots) {
        double lift = 0;
        for (const Blot& other : blots) {
            const QRectF& under = other.box;
            if (under.top() >= box.bottom() && under.left() < box.center().x() &&
                box.center().x() < under.right())
                lift = std::max(lift, gap - (under.top() - box.bottom()));
        }
        for (const QPolygonF& outline : outlines) {
            lifted.addPolygon(outline.translated(0, -lift));
            lifted.closeSubpath();
        }
    }
    return lifted;
}

QImage textMask(const QString& text, const QFont& font)
{
    QFont large = font;
    large.setPixelSize(fontSize);
    large.setBold(true);
    large.setKerning(false);
    large.setStyleStrategy(QFont::ForceOutline);
    const double fattening = std::max(leastFattening, leastStroke - thinnestStrokeOf(large));
    large.setLetterSpacing(QFont::AbsoluteSpacing, gapBetweenLetters + fattening - leastFattening);

    // Qt paints no further than 32,767 pixels, which is about 250 letters.
    constexpr int widest = 32'767;
    const QString words = text.simplified();
    if (QFontMetrics(large).horizontalAdvance(words.left(widest)) > widest)
        throw Error(QCoreApplication::translate(
                        "mask", "the text is too long for a shape; the limit is about 250 letters")
                        .toStdString());
    checkLetters(words, large);

    QPainterPath letters;
    letters.addText(0, 0, large, words);
    letters = withDotsLifted(letters, gapUnderDots + fattening);
    const QRect bounds = (letters.boundingRect() + QMarginsF(1, 1, 1, 1) * (fattening / 2)).toAlignedRect();

    QImage image(bounds.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.setPen(QPen(Qt::black, fattening, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    painter.end();
    return image;
}

QImage linesMask(const QStringList& lines, const QFont& font)
{
    constexpr int gapBetweenLines = fontSize / 7;
    QList<QImage> masks;
    QSize largest(0, 0);
    for (const QString& line : lines) {
        if (line.trimmed().isEmpty())
            throw Error(
                QCoreApplication::translate("mask", "a line of the text has no letters").toStdString());
        largest = largest.expandedTo(masks.emplaceBack(textMask(line, font)).size());
        if (masks.size() > mostLinesOfText)
            throw Error(QCoreApplication::translate("mask", "a shape can have up to %1 lines of text")
                            .arg(mostLinesOfText)
                            .toStdString());
    }
    const int pitch = largest.height() + gapBetweenLines;
    QImage image(largest.width(), static_cast<int>(masks.size()) * pitch - gapBetweenLines,
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int top = 0; const QImage& mask : std::as_const(masks)) {
        painter.drawImage((largest.width() - mask.width()) / 2, top + (largest.height() - mask.height()) / 2,
                          mask);
        top += pitch;
    }
    painter.end();
    return image;
}

QStringList evenLines(const QString& text, int lines)
{
    const QStringList words = text.simplified().split(u' ');
    for (qsizetype longest = 1;; ++longest) {
        QStringList result;
        for (const QString& word : words) {
            if (!result.isEmpty() && result.last().size() + 1 + word.size() <= longest)
                result.last() += u' ' + word;
            else
                result << word;
        }
        if (result.size() <= std::max(lines, 1))
            return result;
    }
}

} // namespace mazewright
