#pragma once

#include "core/model/design.h"
#include "core/picture/figures.h"
#include "core/picture/ruling.h"

// The two ways to read a site. Each gives only what explains the pixels there.
namespace mazewright {

/// Pixels do not say which tone is the wall. This does, the most convincing last.
enum class Likeness : std::uint8_t {
    Patchy,   ///< A wall all round, but a floor in many parts.
    Unfenced, ///< One floor, and no wall round it.
    Fenced,   ///< One floor with a wall round it, or a maze with a flaw.
    Puzzle,   ///< A maze in one piece, with at most two gaps.
};

struct Proposal {
    Design design;
    Mesh mesh;
    Likeness likeness = Likeness::Patchy;
};

/// A site with the profiles of its ink.
struct Specimen {
    Specimen(const Ink& picture, Site where, Progress progress)
        : ink(picture),
          site(where),
          across(picture, where.box, Along::Rows, progress),
          down(picture, where.box, Along::Columns, progress)
    {
    }

    const Ink& ink;
    Site site;
    Profile across;
    Profile down;
};

/// Rooms with walls between them, thin or as thick as the rooms.
std::optional<Proposal> proposeMaze(const Specimen& specimen, Progress progress);
/// Tiles that are wall or floor, with or without lines between them.
std::optional<Proposal> proposeLevel(const Specimen& specimen, Progress progress);

} // namespace mazewright
