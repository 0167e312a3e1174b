#pragma once

#include <QObject>

class QPainter;

namespace mazewright {

struct BoardView;

/// A feature's share of one tab: its state there, and what it adds to the canvas. The Editor owns it, and
/// knows it only by this.
class Attachment : public QObject {
public:
    /// Changes how the board itself is painted.
    virtual void decorate(BoardView& /*view*/) const {}
    virtual void paintUnderMarkers(QPainter& /*painter*/, const BoardView& /*view*/) const {}
    virtual void paintOverMarkers(QPainter& /*painter*/, const BoardView& /*view*/,
                                  const QRectF& /*exposed*/) const
    {
    }
    /// Whether the canvas must leave room for the numbers of rows and columns.
    [[nodiscard]] virtual bool needsRulers() const { return false; }
};

} // namespace mazewright
