#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

// Text on a page. It is set large and scaled, so that it has the same shape at any resolution.
namespace mazewright {

/// One line in the middle of `area`, as high as that or as small as it takes to fit.
void paintHeading(QPainter& painter, const QRectF& area, const QString& text, QFont::Weight weight,
                  Qt::Alignment alignment = Qt::AlignCenter);

/// A bold title, broken between words into lines of about the same length.
class WrappedTitle {
public:
    /// Its lines are `lineHeight` high, or as much less as it takes to fit `room`.
    WrappedTitle(const QString& text, double lineHeight, QSizeF room);

    /// 0 without any text.
    [[nodiscard]] double height() const { return lineHeight_ * static_cast<double>(lines_.size()); }
    /// `corner` is the top left one of its room.
    void paint(QPainter& painter, QPointF corner) const;

private:
    QStringList lines_;
    double lineHeight_;
    double width_;
};

} // namespace mazewright
