#pragma once

#include <QImage>
#include <QTimer>
#include <QTransform>

#include <functional>

class QPainter;
class QWidget;

namespace mazewright {

/// Keeps zooming and panning smooth on a board that takes several frames to paint.
///
/// It keeps what was last painted. When the view moves, that is shown at once, stretched to its new place,
/// and is then painted afresh a band at a time. Only such *rough* parts ever come from memory, and only for a
/// moment, so no edit has to tell it of a change.
class GradualPicture {
public:
    /// Paints that area of the board.
    using PaintArea = std::function<void(QPainter&, const QRectF&)>;

    explicit GradualPicture(QWidget& viewport);

    /// `painter` is the viewport's, in the board's units, and `dirty` is in the viewport's.
    void paint(QPainter& painter, const QRegion& dirty, const QColor& backdrop, const PaintArea& paintArea);
    /// Paints all of it again, a band at a time. What is asked for meanwhile is painted at once, as ever.
    void renew();
    [[nodiscard]] bool isSharp() const { return rough_.isEmpty() && outdated_.isEmpty(); }

private:
    void moveTo(const QTransform& toViewport, const QColor& backdrop);
    void sharpenBand();

    QWidget& viewport_;
    QImage picture_;
    QTransform toViewport_;
    QRegion rough_;
    QRegion outdated_; ///< What renew() has not reached yet.
    QRegion askedFor_; ///< The band that the next frame is to sharpen, unless the view moves first.
    QTimer sharpening_;
};

} // namespace mazewright
