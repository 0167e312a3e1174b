#pragma once

#include "core/io/source.h"

// The formats that have a line for each room, which says where it is and which walls it has.

namespace mazewright {

struct ListedRoom {
    std::int64_t across = 0; ///< Both from 0.
    std::int64_t along = 0;
    Directions walls;
};

struct RoomList {
    std::optional<ListedRoom> (*roomIn)(std::string_view line);
    Direction along;           ///< The way in which the other number grows: north or south.
    std::string_view expected; ///< What a line has, for an error.
    std::string_view range;    ///< Likewise, what its numbers may be.
};

std::optional<int> findFirstRoom(const Source& source, const RoomList& list);
/// `top` is the first line that belongs to the list, which may be a heading. Throws ReadError.
Maze readRoomList(Source& source, const RoomList& list, int top);

} // namespace mazewright
