#pragma once

#include "app/cli/carving.h"
#include "ui/import/mask.h"

namespace mazewright::cli {

/// The picture or the word that `generate` makes a maze from.
struct ShapingArguments {
    std::string mask;
    std::optional<std::string> text;
    std::string shape;
    std::string reveal;
    std::optional<std::string> revealText;
    bool isSmooth = false;
    MaskOptions masking;

    /// After the carving arguments, some of which these exclude.
    void declare(Options& options);

    /// Ready to be carved; nothing if none of these was given.
    [[nodiscard]] std::optional<Maze> blank(const CarvingArguments& carving, std::uint64_t seed,
                                            Progress progress) const;
};

} // namespace mazewright::cli
