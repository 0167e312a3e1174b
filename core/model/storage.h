#pragma once

#include <mazewright/level.h>
#include <mazewright/maze.h>

#include <span>

namespace mazewright {

using detail::Code;
using detail::Edge;
using detail::Grid;
using detail::Index;
using detail::LargeVector;
using detail::Lattice;
using detail::Tiling;

/// A hint that this memory will be needed soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

inline Lattice latticeOf(const Board& board)
{
    return Lattice(board.size());
}

/// Returns `size`, or throws Error if a side is under 1 or over `maxSide`. `unit` is "rooms" or "tiles".
Size checkedSize(Size size, int maxSide, std::string_view unit);

} // namespace mazewright
