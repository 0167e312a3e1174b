#pragma once

#include "core/solve/run_sets.h"
#include "ui/paint/picture.h"

namespace mazewright {

/// Turns a picture of a design into one of a run on it: its walls so far, and how far each room has come.
void showRun(Picture& picture, const Player& player);

/// Paints the trail, the sets, the candidates and the current room, which is drawn at `currentAt`. Where a
/// person is to pick among `openChoices`, those are the candidates.
void paintRun(QPainter& painter, const Player& player, const RunSets& sets, const Theme& theme,
              const QRectF& exposed, QPointF currentAt, Sides openChoices = {});

} // namespace mazewright
