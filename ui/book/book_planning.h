#pragma once

#include "core/collection/collection.h"

namespace mazewright {

struct BookPlan {
    int count = 24;
    const TilingKind* grid = nullptr; ///< Null for all that suit the readers.
    std::uint64_t seed = 0;
};

/// Mazes for the settings' ages, which it must have, that fit its pages. They vary as the age allows, and
/// each takes at least the effort of the one before and at most half as much again. Throws Error if the paper
/// is too small.
std::vector<Design> planForAges(const BookSettings& settings, const BookPlan& plan, Progress progress = {});

/// What such readers expect of a book.
BookSettings usualSettingsFor(Ages ages);

/// One for each file, with the pictures that the settings ask for. `firstNumber` counts from 0.
std::vector<Member> bookMembers(const std::vector<std::filesystem::path>& files, const BookSettings& settings,
                                std::size_t firstNumber = 0);

} // namespace mazewright
