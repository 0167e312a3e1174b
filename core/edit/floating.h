#pragma once

#include "core/edit/transform.h"

#include <memory>

namespace mazewright {

/// A block that has been picked up or pasted, and not yet put down. It says only where the block has got to,
/// so whatever it has passed over is untouched.
class Floating {
public:
    /// The content of `area`, on a board of that size.
    Floating(Rect area, Size board);
    /// `piece` must be of the board's kind and dialect, and fit on it.
    Floating(Design piece, Cell corner, Size board);

    /// Whether a block of that size is drawn within a frame, and so can follow the pointer.
    static bool isQuickToDraw(Rect area) { return area.size().area() <= 40'000; }

    /// Where it lies now.
    [[nodiscard]] Rect area() const;
    /// Where it was picked up; nothing if it was pasted.
    [[nodiscard]] std::optional<Rect> source() const { return source_; }

    /// No further than the edge of the board.
    void moveTo(Cell corner);
    /// About its middle. Throws Error if it would no longer fit on the board.
    void turn(Turn how);

    /// Draws it on the design as that was before it floated.
    void applyTo(Design& design) const;

private:
    [[nodiscard]] Rect corners() const
    {
        return {0, 0, board_.rows - size_.rows + 1, board_.cols - size_.cols + 1};
    }

    std::optional<Rect> source_;
    std::shared_ptr<const Design> pasted_;
    Size board_;
    Size size_;
    Cell corner_; ///< A turn may leave it off the board, so that turning back returns to the same place.
    bool isFlipped_ = false; ///< Left to right, before it is turned.
    int quarterTurns_ = 0;   ///< Clockwise.
};

} // namespace mazewright
