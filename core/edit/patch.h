#pragma once

#include "core/model/board_access.h"
#include "core/model/design.h"

#include <functional>
#include <memory>

namespace mazewright {

/// A reversible edit. It holds the other version of whatever it changed, so undoing and redoing are both
/// a swap with the design. A bridge that the edit has broken goes in the same step.
class Patch {
public:
    /// Makes the edit and keeps what it overwrote. `edit` may set cells and markers, and nothing else.
    static Patch record(Design& design, const std::function<void(Design&)>& edit);
    /// Replaces the whole design, whose size or kind may change.
    static Patch replace(Design& design, Design next);

    /// Takes in an edit that was recorded straight after this recorded one.
    void append(Patch later);

    /// Undoes the edit if it is applied, else redoes it.
    void swapWith(Design& design);

    [[nodiscard]] bool isEmpty() const { return !whole_ && journal_.entries.empty() && !journal_.markers; }
    /// The cells that change, or nothing if anything may: size, kind or markers.
    [[nodiscard]] std::optional<Rect> area() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    detail::Journal journal_;
    Rect area_;
    std::unique_ptr<Design> whole_;
};

} // namespace mazewright
