#pragma once

#include "core/run/recording.h"

class QPagedPaintDevice;

namespace mazewright {

/// Any more, and the steps would not fit one page.
inline constexpr std::int64_t mostRoomsOnSheet = 25;

/// Two pages for a run of the backtracker: an empty grid with the choices and a table to fill in, and then
/// the same filled in. Throws Error for another run, or a larger one.
void printTracingSheet(QPagedPaintDevice& device, const std::shared_ptr<const Recording>& recording);

} // namespace mazewright
