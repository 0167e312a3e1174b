#pragma once

#include "core/lesson/course.h"
#include "core/lesson/verdict.h"

#include <variant>

/// What a student's generator was seen to do: by watching its Python, or in the log that it printed.
namespace mazewright::seen {

/// The two rooms may come in either order, and need not be in the maze.
struct Door {
    Cell first;
    Cell second;
    std::optional<SourceLine> line;
};

/// The last door was never set in both of its rooms.
struct HalfDoor {};

/// The program says that a pop made this room the current one.
struct WentBack {
    Cell room;
    SourceLine line;
};

// These three can be misread, so they only explain a fault that the doors have proved.

struct Marked {
    Cell room;
    bool visited = false;
};

struct Pushed {
    Cell room;
    std::optional<SourceLine> line;
};

struct Popped {
    Cell room;
    std::optional<SourceLine> line;
};

/// A pass of its loop has ended, which made the last door or changed its stack.
struct Pass {
    std::vector<int> lines;
    std::optional<StackChange> stack;
};

enum class Ending : std::uint8_t {
    Returned,
    LogEnds,
    Raised,   ///< The detail is a sentence.
    Unable,   ///< Through no fault of its own. The detail is a sentence.
    Endless,  ///< It went round many times with no new door.
    TimedOut, ///< The detail is the seconds.
    Slow,     ///< The same, but it was still making doors.
};

struct Ended {
    Ending how = Ending::Returned;
    std::string detail;
    std::optional<SourceLine> line;
};

using Event = std::variant<Door, HalfDoor, WentBack, Marked, Pushed, Popped, Pass>;

struct Carving {
    Size size;
    std::vector<Event> events;
    Ended end;
};

} // namespace mazewright::seen
