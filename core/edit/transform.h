#pragma once

#include "core/model/design.h"

// Moving blocks of a design about. Each keeps the kind of document that it is given. Only square cells make
// blocks, so on other grids an area is the whole.
namespace mazewright {

enum class Turn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

/// Throws Error unless the cells are square.
Design turned(const Design& design, Turn turn);

enum class Align : std::uint8_t { Start, Middle, End };

/// Where the old content stays when a design grows or shrinks.
struct Anchor {
    Align vertical = Align::Start;
    Align horizontal = Align::Start;
};

/// New rooms have all their walls, and new tiles are wall. A start or last goal that would be cut off moves
/// to the nearest place inside. Cells that are not square keep their addresses, whatever the anchor. Throws
/// Error past the limits.
Design resized(const Design& design, Size size, Anchor anchor);

/// A copy of `area`, with the markers inside it.
Design extract(const Design& design, Rect area);

/// Draws `piece`, which is of the same kind and dialect, with its top left at `corner`. A maze's own border
/// stays as it is.
void stamp(Design& design, const Design& piece, Cell corner);

/// `piece`, made fit to be stamped on `target`.
Design adaptedTo(const Design& target, const Design& piece);

/// Takes away the walls, locks, bridges and solid rooms of `area`; on a level, its corridors.
void clearArea(Design& design, Rect area);
/// Puts up every wall in and round `area`.
void fillArea(Design& design, Rect area);
/// A portal stays unless both its ends are inside.
void removeMarkersIn(Design& design, Rect area);
/// Leaves what moving the content away would: plain walls, and no markers.
void cutArea(Design& design, Rect area);

} // namespace mazewright
