#pragma once

#include <mazewright/legend.h>

#include <array>
#include <span>

// Legends as text files. The built-in ones are such files too.

namespace mazewright {

inline constexpr std::array allMeanings{Meaning::Wall, Meaning::Floor, Meaning::Void, Meaning::Start,
                                        Meaning::Goal, Meaning::Item,  Meaning::Key,  Meaning::Door};

/// "wall"
std::string toText(Meaning meaning);
std::optional<Meaning> meaningNamed(std::string_view name);

/// Throws ReadError.
Legend readLegend(std::string bytes);
std::string legendText(const Legend& legend);

std::span<const Legend> builtInLegends();
/// Null if there is none of that name.
const Legend* builtInLegend(std::string_view name);
/// Null unless it is that of a game's levels, such as "ber".
const Legend* builtInLegendForExtension(std::string_view extension);

} // namespace mazewright
