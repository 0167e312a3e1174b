#pragma once

#include "core/lesson/verdict.h"
#include "core/solve/run_notes.h"
#include "ui/paint/board_view.h"

namespace mazewright {

/// Turns a view of a design into one of a run on it: its walls so far, and how far each room has come.
void showRun(BoardView& view, const Player& player, const RunNotes& notes);

/// How the window shows a run otherwise than a still picture does.
struct RunStyle {
    std::optional<QPointF> currentAt; ///< While it glides.
    std::optional<Sides> arrows;      ///< Out of the current room, in place of those of the last step.
};

/// An arrow to each neighbour that the last step looked at, or `instead` out of the current room.
void paintCandidates(QPainter& painter, const Player& player, const Theme& theme,
                     std::optional<Sides> instead = {});

/// Paints all that lies over the board of that view, a solver's markers too.
void paintRun(QPainter& painter, const BoardView& view, const Player& player, const RunNotes& notes,
              const QRectF& exposed, const RunStyle& style = {});

/// The rooms that a verdict names, and the ways to them.
void paintProof(QPainter& painter, const Verdict& verdict, const Tiling& tiling, const Theme& theme,
                const QRectF& exposed);

} // namespace mazewright
