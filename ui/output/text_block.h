#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

#include <optional>

class QPainter;

// Text on a page. It is set large and scaled, so that it has the same shape at any resolution.
namespace mazewright {

struct TextStyle {
    QString family; ///< Empty for the usual one.
    QFont::Weight weight = QFont::Normal;
    QColor colour = Qt::black;
    Qt::Alignment alignment = Qt::AlignHCenter;

    [[nodiscard]] TextStyle bold() const { return {family, QFont::Bold, colour, alignment}; }
    [[nodiscard]] TextStyle aligned(Qt::Alignment other) const { return {family, weight, colour, other}; }
};

/// Broken between words into lines of about the same length.
class TextBlock {
public:
    /// Its lines are `lineHeight` high, or as much less as it takes to fit `room`.
    TextBlock(const QString& text, TextStyle style, double lineHeight, QSizeF room);

    /// 0 without any text.
    [[nodiscard]] double height() const { return lineHeight_ * static_cast<double>(lines_.size()); }
    /// What a printer calls the size of the type, in the units of the room. Nothing without any text.
    [[nodiscard]] std::optional<double> typeSize() const;
    /// `corner` is the top left one of its room.
    void paint(QPainter& painter, QPointF corner) const;

private:
    TextStyle style_;
    QStringList lines_;
    double lineHeight_;
    double width_;
};

} // namespace mazewright
