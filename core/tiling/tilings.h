#pragma once

#include "core/model/registry.h"
#include "core/model/tiling.h"

namespace mazewright {

// clang-format off
namespace hex_tiling { extern const TilingKind entry; }
namespace triangle_tiling { extern const TilingKind entry; }
namespace round_tiling { extern const TilingKind entry; }
// clang-format on

/// The first is the default.
inline Registry<TilingKind> tilings()
{
    static constexpr std::array table{&square_tiling::entry, &hex_tiling::entry, &triangle_tiling::entry,
                                      &round_tiling::entry};
    return table;
}

inline const TilingKind& tilingNamed(std::string_view id)
{
    return entryNamed(tilings(), id, "grid");
}

} // namespace mazewright
