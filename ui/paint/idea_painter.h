#pragma once

#include "core/solve/run_notes.h"
#include "ui/paint/theme.h"

#include <QRectF>

class QPainter;

// What shows each algorithm's own way of thinking.
namespace mazewright {

QColor colourOfSet(unsigned number, const Theme& theme);
void paintFilledIn(QPainter& painter, QPointF centre, const Theme& theme);

/// What lies on the floor, under the markers: chambers, a scan, an erased loop.
void paintIdeaOnFloor(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed);
/// Distances, scores and the numbers of sets, in the rooms that are not `covered`.
void paintRoomNumbers(QPainter& painter, const Player& player, const RunNotes& notes, const Theme& theme,
                      const QRectF& exposed, std::span<const Cell> covered);
/// Over the disc of the current room, which is at `centre`.
void paintStance(QPainter& painter, const Stance& stance, QPointF centre, const Theme& theme);

/// Its distance, its cost plus estimate, or its set, if the algorithm has one for it.
std::optional<std::uint32_t> numberShownIn(Cell room, const Player& player, const RunNotes& notes);

} // namespace mazewright
