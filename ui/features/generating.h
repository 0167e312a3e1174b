#pragma once

#include "ui/editor/editor.h"

namespace mazewright {

/// What Generate does in one tab, beside the choices that all tabs share.
struct Generating : Attachment {
    /// Takes the maze's own options, its mirror too, so that its seed makes it again.
    explicit Generating(Editor& editor);

    double braid = 0;
    double bridges = 0;
    int halls = 0;
    std::optional<Difficulty> difficulty;
};

/// The one that Generate uses.
const Generator& generatorOf(const Editor& editor);
/// With a fresh seed, unless the user has given one.
GenerateOptions generateOptionsOf(const Editor& editor);

} // namespace mazewright
