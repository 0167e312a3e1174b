#include "ui/canvas/canvas.h"

#include "ui/paint/shapes.h"

#include <QGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace mazewright {
namespace {

constexpr double largestZoom = 256;
constexpr int fitMargin = 24;

} // namespace

Canvas::Canvas(QWidget* parent) : QGraphicsView(parent), gradual_(*viewport())
{
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("Arrow keys move the pointer, Space clicks, and Shift with the arrow keys drags."));
    setFrameShape(QFrame::NoFrame);
    setTransformationAnchor(NoAnchor);
    setAcceptDrops(false);
    setMouseTracking(true);
    viewport()->grabGesture(Qt::PinchGesture);
}

void Canvas::setTiling(const Tiling& tiling)
{
    tiling_ = tiling.shared_from_this();
    const QRectF board = toQt(tiling.extent()).adjusted(0, 0, surroundings_.toTheRight, 0);
    if (std::exchange(board_, board) != board)
        fit();
}

void Canvas::setSurroundings(const Surroundings& surroundings)
{
    if (std::exchange(surroundings_, surroundings) == surroundings)
        return;
    setTiling(*tiling_);
    if (isFitted_)
        fit();
}

void Canvas::scrollContentsBy(int right, int down)
{
    QGraphicsView::scrollContentsBy(right, down);
    emit scrolled();
}

double Canvas::fittingZoom() const
{
    constexpr double largestFit = 96;
    const QSizeF room = size().shrunkBy(surroundings_.margins + fitMargin).expandedTo({fitMargin, fitMargin});
    const double fitting =
        std::min({room.width() / board_.width(), room.height() / board_.height(), largestFit});
    // Rooms that are a whole number of pixels wide all look alike.
    const double pixels = fitting * devicePixelRatioF();
    return pixels >= 4 ? std::floor(pixels) / devicePixelRatioF() : fitting;
}

void Canvas::setZoom(double zoom)
{
    setTransform(QTransform::fromScale(zoom, zoom));
    // Room to scroll any part of the board to any part of the view, as zooming about the pointer needs.
    const QSizeF slack = QSizeF(size() - QSize(fitMargin, fitMargin)) / zoom;
    setSceneRect(board_.adjusted(-slack.width(), -slack.height(), slack.width(), slack.height()));
    const bool overflows = board_.width() * zoom > width() || board_.height() * zoom > height();
    setHorizontalScrollBarPolicy(overflows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(horizontalScrollBarPolicy());
    emit zoomChanged();
}

void Canvas::fit()
{
    isFitted_ = true;
    setZoom(fittingZoom());
    centerOn(board_.marginsAdded(QMarginsF(surroundings_.margins) / zoom()).center());
}

void Canvas::zoomBy(double factor, std::optional<QPointF> anchor)
{
    const QPointF fixed = anchor.value_or(QRectF(viewport()->rect()).center());
    const QPointF onBoard = toBoard(fixed);
    isFitted_ = false;
    setZoom(std::clamp(zoom() * factor, fittingZoom() / 4, largestZoom));
    scrollBy((viewportTransform().map(onBoard) - fixed).toPoint());
}

void Canvas::scrollBy(QPoint pixels)
{
    isFitted_ = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

QRectF Canvas::placeOf(Cell cell) const
{
    return squareAt(centreOf(cell, *tiling_), 0.5);
}

void Canvas::reveal(Cell cell)
{
    if (!isFitted_)
        ensureVisible(placeOf(cell), width() / 6, height() / 6);
}

void Canvas::goTo(Cell cell)
{
    constexpr double readableZoom = 10;
    if (zoom() >= readableZoom && viewport()->rect().contains(mapFromScene(placeOf(cell)).boundingRect()))
        return;
    zoomBy(std::max(1.0, 2 * readableZoom / zoom()));
    centerOn(placeOf(cell).center());
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        emit pointerLeft();
    if (const auto* native = dynamic_cast<QNativeGestureEvent*>(event);
        native != nullptr && native->gestureType() == Qt::ZoomNativeGesture) {
        zoomBy(1 + native->value(), native->position());
        return true;
    }
    if (const auto* gestures = dynamic_cast<QGestureEvent*>(event)) {
        if (const auto* pinch = qobject_cast<QPinchGesture*>(gestures->gesture(Qt::PinchGesture))) {
            zoomBy(pinch->scaleFactor(), viewport()->mapFromGlobal(pinch->centerPoint()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    dirty_ = event->region();
    QGraphicsView::paintEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    constexpr double zoomPerNotch = 1.25;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / notch), event->position());
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    scrollBy(
        -(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        QGraphicsView::mousePressEvent(event);
        return;
    }
    panFrom_ = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (panFrom_)
        scrollBy(*std::exchange(panFrom_, event->pos()) - event->pos());
    // Also while panning, or the view would light what lies where the pointer was before.
    QGraphicsView::mouseMoveEvent(event);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        QGraphicsView::mouseReleaseEvent(event);
        return;
    }
    panFrom_.reset();
    viewport()->unsetCursor();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (isFitted_)
        fit();
    else
        setZoom(zoom());
}

} // namespace mazewright
