#pragma once

#include "core/picture/ruling.h"

namespace mazewright {

/// What a reading says of a piece of the picture.
enum class Piece : std::uint8_t {
    Blank, ///< Paper, though it may have a mark in its middle: a dot, a letter or a drawn solution.
    Inked,
    Unknown, ///< A blank about which the reading makes no claim.
};

/// In pixels.
struct LineWidths {
    double inner = 0;
    double outer = 0;
};

/// A reading, drawn back. A mesh cuts a picture into pieces: posts where its lines cross, walls along them,
/// and rooms between. They are numbered as the tiles of a block maze are, so a room has an odd row and
/// column.
class Redrawing {
public:
    Redrawing(const Mesh& mesh, LineWidths widths, Piece all);

    static Cell pieceOf(Cell room) { return room + room + Cell{1, 1}; }
    static Cell pieceOf(Wall wall) { return wall.first() + wall.second() + Cell{1, 1}; }
    void draw(Cell piece, Piece what) { pieces_[piece] = what; }

    /// Whether the picture's pixels in `box` are this drawing. `sparedRooms` may have more in them than a
    /// mark.
    [[nodiscard]] bool explains(const Ink& ink, Rect box, int sparedRooms, Progress progress) const;

private:
    Mesh mesh_;
    LineWidths widths_;
    Raster<Piece> pieces_;
};

} // namespace mazewright
