#pragma once

#include "core/model/design.h"

// Changing what a level's symbols mean. The level's dialect has no paths.

namespace mazewright {

/// Reads the level anew with that meaning for the symbol. A goal symbol that it replaces becomes an item.
void setMeaning(Level& level, const std::string& spelling, Meaning meaning);

/// The items that are called a key or a door, as they would be with that meaning.
std::vector<Symbol> keysAndDoorsInName(const Legend& legend);
void setKeysSpent(Level& level, bool areSpent);
/// Gives the legend further kinds of key and door, until it has that many or the dungeon legend has no more.
void addKeySymbols(Level& level, int pairs);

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

} // namespace mazewright
