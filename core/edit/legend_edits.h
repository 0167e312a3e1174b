#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

// Changing what a level's symbols mean, and strewing its items. The level's dialect has no paths.

namespace mazewright {

/// Reads the level anew with that meaning for the symbol. A goal symbol that it replaces becomes an item.
void setMeaning(Level& level, const std::string& spelling, Meaning meaning);

/// Reads the level anew by `legend`. Symbols that it lacks become items. Throws Error if it has none of the
/// level's walls.
void readAs(Level& level, Legend legend);

/// Puts `symbol` in the legend in place of the one spelled `old`, and respells its tiles. With an empty `old`
/// it is added. Throws Error if its spelling is taken, or cannot stand in the level's file.
void setSymbol(Level& level, const std::string& old, const Symbol& symbol);
/// Its tiles become floor.
void removeItem(Level& level, const std::string& spelling);

/// Why a symbol cannot stand in the level's file, if it cannot.
std::optional<std::string> whyNotSymbol(const Level& level, const std::string& spelling);

struct Scattering {
    enum class Over : std::uint8_t { DeadEnds, Floor };

    std::string spelling;
    int count = 1;
    Over over = Over::DeadEnds;
    std::uint64_t seed = 0;
    std::optional<Rect> area;
};

/// Puts the item on free floor that can be reached from the start without passing a goal. Returns on how many
/// tiles, which is fewer than asked if there are no more.
int scatter(Level& level, const Scattering& scattering, Progress progress = {});

} // namespace mazewright
