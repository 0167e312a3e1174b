#pragma once

#include "ui/paint/board_view.h"

#include <QGraphicsScene>

namespace mazewright {

class Editor;
class Input;

/// What an editor shows, as a few layers that each paint only what is exposed. An item for every wall would
/// take gigabytes for a large maze.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    BoardScene(Editor& editor, Input& input);

    /// Repaints some cells and what is drawn round them, or with nothing, all.
    void refresh(std::optional<Rect> cells = {});

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] BoardView view() const;
    void paintGrid(QPainter& painter, const QRectF& exposed) const;
    void paintMarkerLayer(QPainter& painter, const QRectF& exposed) const;
    void paintWatch(QPainter& painter, const QRectF& exposed) const;
    void paintProblems(QPainter& painter, const QRectF& exposed) const;
    void paintPointer(QPainter& painter, const QRectF& exposed) const;
    void showAnalysis();
    [[nodiscard]] bool isSlowToPaint() const;

    Editor& editor_;
    Input& input_;
    bool showedAnalysis_ = false;
};

} // namespace mazewright
