#pragma once

#include "app/cli/options.h"
#include "core/generate/generator.h"

namespace mazewright::cli {

/// The grid and the generator, as `generate` and `trace` both take them.
struct CarvingArguments {
    std::string grid;
    std::string outline;
    std::optional<int> rows;
    std::optional<int> cols;
    std::string algorithm;
    std::optional<std::uint64_t> seed;

    /// `algorithms` is for --help.
    void declare(Options& options, const std::string& algorithms = idsOf(generators()));

    /// Throws Error if the size does not suit it.
    [[nodiscard]] const TilingKind& kind() const;
    /// With all its walls.
    [[nodiscard]] Maze blank() const;
    /// Warns if the run would take very long.
    [[nodiscard]] GenerateOptions optionsFor(const Maze& maze) const;
};

} // namespace mazewright::cli
