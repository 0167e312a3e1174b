#pragma once

#include "core/model/storage.h"
#include "ui/canvas/gradual_picture.h"

#include <mazewright/geometry.h>

#include <QGraphicsView>

namespace mazewright {

/// The view of a board: zooms, pans and fits. What the left button and the keys do is up to the scene.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Fits the board if its size has changed.
    void setTiling(const Tiling& tiling);

    /// What fitting leaves room for besides the board.
    struct Surroundings {
        QMargins margins;      ///< In points.
        double toTheRight = 0; ///< In the board's units.

        friend bool operator==(const Surroundings&, const Surroundings&) = default;
    };
    void setSurroundings(const Surroundings& surroundings);
    [[nodiscard]] QRectF visibleArea() const
    {
        return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
    }

    /// In points to a cell.
    [[nodiscard]] double zoom() const { return transform().m11(); }
    /// Keeps what is at `anchor` in the viewport where it is; by default the middle.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// Shows the whole board, and goes on doing so as the view is resized, until the user zooms or pans.
    void fit();
    /// Scrolls just enough to show the cell.
    void reveal(Cell cell);
    /// Puts the cell in the middle, near enough to be seen, unless it is in plain view.
    void goTo(Cell cell);

    /// To the fraction of a pixel, unlike mapToScene().
    [[nodiscard]] QPointF toBoard(QPointF viewportPosition) const
    {
        return viewportTransform().inverted().map(viewportPosition);
    }

    /// For a layer that is slow to paint, and hides all that is behind it.
    void paintGradually(QPainter& painter, const QColor& backdrop, const GradualPicture::PaintArea& paintArea)
    {
        gradual_.paint(painter, dirty_, backdrop, paintArea);
    }
    void renewGradually() { gradual_.renew(); }
    /// False for a moment after such a layer has been zoomed or renewed.
    [[nodiscard]] bool isSharp() const { return gradual_.isSharp(); }

    /// What the status bar calls 100%.
    static constexpr double usualZoom = 32;

signals:
    void zoomChanged();
    void pointerLeft();
    void scrolled();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void scrollContentsBy(int right, int down) override;

private:
    [[nodiscard]] double fittingZoom() const;
    void setZoom(double zoom);
    void scrollBy(QPoint pixels);

    [[nodiscard]] QRectF placeOf(Cell cell) const;

    std::shared_ptr<const Tiling> tiling_;
    QRectF board_;
    Surroundings surroundings_;
    bool isFitted_ = true;
    std::optional<QPoint> panFrom_;
    QRegion dirty_; ///< What is being painted. A layer is told only the rectangle round it.
    GradualPicture gradual_;
};

} // namespace mazewright
