#pragma once

#include "core/model/progress.h"
#include "ui/output/end_pictures.h"
#include "ui/paint/board_view.h"
#include "ui/paint/entrance_painter.h"

namespace mazewright {

/// How a design looks in a file or on paper.
struct Look {
    double wallWeight = defaultWallWeight;
    bool isRounded = false;
    bool isBlackOnly = false; ///< The colours are not used, and the solution is dotted. For mazes.
    bool markers = true;
    QColor wall = Theme::print().wall;
    QColor floor = Theme::print().floor;
    QColor solution = Theme::print().solution;
    bool hasBlackMarkers = false;
    bool showsCorridors = false; ///< For square rooms. A maze with bridges always does.
    EndPictures pictures;
};

/// The board with half a room of margin, and its arrows and pictures.
QRectF frameOf(const Design& design, bool withArrows, const EndPictures& pictures = {});

/// In rooms. The thread of a black answer does not count, since it grows to the width of any other answer.
double finestLineOf(const Design& design, double wallWeight, bool withAnswer);

/// A design, ready to be painted anywhere with the canvas's own painter. It refers to the design.
class Artwork {
public:
    enum class Solving : std::uint8_t { NotNeeded, Needed };
    Artwork(const Design& design, const Look& look, Solving solving, Progress progress);

    [[nodiscard]] QRectF frame() const { return frame_; }
    [[nodiscard]] bool hasSolution() const { return !solution_.empty(); }
    [[nodiscard]] bool isOpaque() const { return look_.floor.alpha() == 255; }

    /// As large as fits `target`. The thread of a black answer is at least `finestLine` wide, in the same
    /// units.
    void paint(QPainter& painter, const QRectF& target, Medium medium, bool withAnswer,
               double finestLine = 0) const;
    /// Only the edges of a maze's walls, as a picture of what a cutter would do. Throws Error for a level.
    void paintOutlines(QPainter& painter, const QRectF& target) const;

private:
    void fitInto(QPainter& painter, const QRectF& target) const;
    [[nodiscard]] BoardView viewFor(Medium medium) const;
    void paintRestOfAnswer(QPainter& painter, double finestLine) const;

    const Design& design_;
    Look look_;
    Progress progress_;
    std::optional<Route> ends_;
    QList<PlacedPicture> pictures_;
    QRectF frame_;
    std::vector<Cell> solution_;
};

} // namespace mazewright
