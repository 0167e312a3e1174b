// The words for each way in which a program can depart from the assignment.

#pragma once

#include "core/lesson/carving_state.h"

namespace mazewright::carving_faults {

Verdict noNeighbours(const CarvingState& state, const seen::Door& door);
Verdict oneWayDoor(const CarvingState& state);
Verdict intoVisitedRoom(const CarvingState& state, Cell from, Cell to, const std::optional<SourceLine>& line);
Verdict fromWrongRoom(const CarvingState& state, Cell from, const std::optional<SourceLine>& line);
Verdict backToWrongRoom(const CarvingState& state, const seen::WentBack& back);
/// For a program whose doors were all right. It passes if there were enough, and it ended well.
Verdict atTheEnd(const CarvingState& state, const seen::Ended& end);

} // namespace mazewright::carving_faults
