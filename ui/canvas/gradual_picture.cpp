#include "ui/canvas/gradual_picture.h"

#include "ui/paint/shapes.h"

#include <QWidget>

namespace mazewright {
namespace {

/// The slowest board, a round one, takes some 5 ms for so many on two cores.
constexpr double pixelsInBand = 60'000;

double pixelsIn(const QRegion& region, double pixelRatio)
{
    double points = 0;
    for (const QRect& part : region)
        points += static_cast<double>(part.width()) * part.height();
    return points * pixelRatio * pixelRatio;
}

} // namespace

GradualPicture::GradualPicture(QWidget& viewport) : viewport_(viewport)
{
    sharpening_.setSingleShot(true);
    sharpening_.callOnTimeout([this] { sharpenBand(); });
}

void GradualPicture::paint(QPainter& painter, const QRegion& dirty, const QColor& backdrop,
                           const PaintArea& paintArea)
{
    moveTo(painter.worldTransform(), backdrop);
    const QTransform toBoard = toViewport_.inverted();
    for (const QRect& part : dirty - rough_) {
        QPainter sharp(&picture_);
        sharp.setClipRect(part);
        sharp.fillRect(part, backdrop);
        sharp.setWorldTransform(toViewport_);
        // With a margin for the smoothed edge of what lies just outside.
        paintArea(sharp, toBoard.mapRect(QRectF(part + QMargins(2, 2, 2, 2))));
    }
    outdated_ -= dirty;
    askedFor_ = {};
    const PainterScope scope(painter);
    painter.resetTransform();
    painter.drawImage(QPoint(), picture_);
    if (!isSharp())
        sharpening_.start();
}

void GradualPicture::renew()
{
    outdated_ = viewport_.rect();
    sharpening_.start();
}

void GradualPicture::moveTo(const QTransform& toViewport, const QColor& backdrop)
{
    const double pixelRatio = viewport_.devicePixelRatioF();
    const QSize size = viewport_.size() * pixelRatio;
    if (toViewport == toViewport_ && picture_.size() == size)
        return;
    const QTransform move = std::exchange(toViewport_, toViewport).inverted() * toViewport;
    const QImage before = std::exchange(picture_, QImage(size, QImage::Format_RGB32));
    picture_.setDevicePixelRatio(pixelRatio);
    picture_.fill(backdrop);
    if (before.isNull())
        return;
    QPainter stretching(&picture_);
    stretching.setWorldTransform(move);
    stretching.drawImage(QPoint(), before);

    const bool isPan = qFuzzyCompare(move.m11(), 1.0) && before.devicePixelRatio() == pixelRatio;
    const QRegion wasSharp = QRegion(QRect({}, before.deviceIndependentSize().toSize())) - rough_ -
                             std::exchange(outdated_, {}) - askedFor_;
    rough_ = viewport_.rect();
    if (isPan)
        rough_ -= wasSharp.translated(qRound(move.dx()), qRound(move.dy()));
    // The strip that a small pan uncovers is painted in this frame.
    if (const QRegion uncovered = rough_ - move.mapRect(QRect({}, before.deviceIndependentSize().toSize()));
        isPan && pixelsIn(uncovered, pixelRatio) <= pixelsInBand)
        rough_ -= uncovered;
}

void GradualPicture::sharpenBand()
{
    const QRegion waiting = rough_ | outdated_;
    const QRect bounds = waiting.boundingRect();
    const double pixelsInRow =
        pixelsIn(waiting, viewport_.devicePixelRatioF()) / std::max(1, bounds.height());
    const int rows = std::max(1, static_cast<int>(pixelsInBand / std::max(1.0, pixelsInRow)));
    const QRegion band = waiting & QRect(bounds.topLeft(), QSize(bounds.width(), rows));
    rough_ -= band;
    outdated_ -= band;
    askedFor_ |= band;
    viewport_.update(band);
}

} // namespace mazewright
