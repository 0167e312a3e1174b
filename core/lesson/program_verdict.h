#pragma once

#include "core/lesson/verdict.h"

#include <span>
#include <variant>

namespace mazewright {

/// What a student's Maze.py was seen to do, from outside. A room is named by its place in `rooms`.
namespace seen {

/// Its `visited` attribute has changed since the last event.
struct Marked {
    Cell room;
    bool visited = false;
};

struct Offer {
    Cell room;
    SourceLine line; ///< That put it on the list.
};

/// getUnvisitedNeighbors() has returned.
struct Looked {
    Cell room;
    std::vector<Offer> offers;
    SourceLine line;
};

/// An attribute such as `roomToNorth` that is not None.
struct Door {
    Cell room;
    Direction side = Direction::North;
    Cell to; ///< (-1, -1) if that is no room of the maze.
};

/// connectRooms() has returned.
struct Connected {
    Cell first;
    Cell second;
    std::vector<Door> doors; ///< All that the two rooms have now.
    SourceLine call;
    SourceLine last; ///< The last line that connectRooms() ran.
};

/// A room was added to a list.
struct Pushed {
    Cell room;
    SourceLine line;
};

/// A visited room was taken off a list.
struct Popped {
    Cell room;
    bool wasOldest = false; ///< Of several that had been appended.
    SourceLine line;
};

enum class Ending : std::uint8_t {
    Returned,
    Raised,
    Endless,
    TimedOut, ///< The detail is the seconds.
    Unfit,    ///< It lacks a class, a method or an attribute of the assignment.
};

struct Ended {
    Ending how = Ending::Returned;
    std::string detail;
    std::optional<SourceLine> line;
};

using Event = std::variant<Marked, Looked, Connected, Pushed, Popped, Ended>;

} // namespace seen

/// Holds the events against the assignment, and stops at the first that departs from it. Only what shows in
/// the rooms counts, so a backtracker that keeps its stack in another way passes.
Verdict verifyProgram(Size size, std::span<const seen::Event> events);

/// The first of some runs that each passed, with different seeds, unless they all made the same maze.
Verdict verdictOnAll(std::span<const Verdict> runs);

} // namespace mazewright
