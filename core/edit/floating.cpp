#include "core/edit/floating.h"

namespace mazewright {

Floating::Floating(Rect area, Size board)
    : source_(area), board_(board), size_(area.size()), corner_(area.topLeft())
{
}

Floating::Floating(Design piece, Cell corner, Size board)
    : pasted_(std::make_shared<const Design>(std::move(piece))),
      board_(board),
      size_(boardOf(*pasted_).size())
{
    moveTo(corner);
}

Rect Floating::area() const
{
    return Rect::at(corners().clamped(corner_), size_);
}

void Floating::moveTo(Cell corner)
{
    corner_ = corners().clamped(corner);
}

void Floating::turn(Turn how)
{
    if (how == Turn::FlipLeftRight || how == Turn::FlipTopBottom) {
        // A flip reverses the turns before it, and top to bottom is left to right and half a turn.
        isFlipped_ = !isFlipped_;
        quarterTurns_ = ((how == Turn::FlipTopBottom ? 6 : 4) - quarterTurns_) % 4;
        return;
    }
    if (size_.cols > board_.rows || size_.rows > board_.cols)
        throw Error(
            "the selection would not fit on the board that way round; select less, or resize the board");
    quarterTurns_ = (quarterTurns_ + (how == Turn::Clockwise ? 1 : 3)) % 4;
    corner_ = corner_ + Cell{(size_.rows - size_.cols) / 2, (size_.cols - size_.rows) / 2};
    size_ = {size_.cols, size_.rows};
}

void Floating::applyTo(Design& design) const
{
    if (source_ == area() && !isFlipped_ && quarterTurns_ == 0)
        return;
    Design piece = source_ ? extract(design, *source_) : *pasted_;
    if (isFlipped_)
        piece = turned(piece, Turn::FlipLeftRight);
    for (int done = 0; done < quarterTurns_; ++done)
        piece = turned(piece, Turn::Clockwise);
    if (source_ == area())
        removeMarkersIn(design, area());
    else if (source_)
        cutArea(design, *source_);
    stamp(design, piece, area().topLeft());
}

} // namespace mazewright
