#pragma once

#include "core/lesson/seen.h"

namespace mazewright {

/// A door that was made where there was more than one way on.
struct Decision {
    Directions offered;
    Direction taken = Direction::North;
};

struct JudgedCarving {
    Verdict verdict;
    Course course; ///< Up to the first step that departs.
    std::vector<Decision> decisions;
};

/// Holds the order of the doors against the backtracker's, until the last room is reached. So it does not
/// matter how a program keeps its stack, or what it does afterwards.
JudgedCarving judgeCarving(const seen::Carving& carving, FirstRoom first = {});

} // namespace mazewright
