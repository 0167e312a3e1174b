#pragma once

#include "core/solve/zones.h"

namespace mazewright {

/// What it takes to get to a part of a level.
struct KeyStage {
    std::optional<Tile> door; ///< The last that must be opened. Nothing if the part is locked out.
    int earlierOfKind = 0;    ///< How many keys of that kind have been spent on the way.

    friend bool operator==(const KeyStage&, const KeyStage&) = default;
};

struct KeyShades {
    Grid<Code> shades; ///< 0 where no key is needed, else one more than the number of a stage.
    std::vector<KeyStage> stages;
};

/// Stages past `mostStages` share the last shade.
KeyShades keyShadesOf(const Level& level, const Network& network, const Route& route, std::size_t mostStages,
                      Progress progress);

} // namespace mazewright
