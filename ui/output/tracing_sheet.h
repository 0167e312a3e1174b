#pragma once

#include "core/lesson/tracing_tasks.h"

class QPagedPaintDevice;

namespace mazewright {

enum class SheetLines : std::uint8_t {
    OnOnePage,
    Roomy, ///< 7 mm high on A4, on a second page if need be.
};

/// For each task the grid and a table to fill in, and after them all the same filled in, a page each.
void printTracingSheets(QPagedPaintDevice& device, std::span<const TracingTask> tasks, SheetLines lines);

} // namespace mazewright
