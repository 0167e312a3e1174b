#pragma once

#include "app/cli/output.h"
#include "core/generate/furnishing.h"

namespace mazewright::cli {

/// The keys and items that `generate` and `convert` put into a level.
struct FurnishingArguments {
    int keys = 0;
    std::string scatter;

    void declare(Options& options);

    [[nodiscard]] bool areGiven() const { return keys > 0 || !scatter.empty(); }
    /// Makes the design the level that `target` asks for, and fills that. What is then left to do stays in
    /// `target`.
    /// Returns what to tell the user.
    [[nodiscard]] std::vector<std::string> apply(Design& design, Target& target, std::uint64_t seed,
                                                 Bypass bypass, Progress progress) const;
};

} // namespace mazewright::cli
