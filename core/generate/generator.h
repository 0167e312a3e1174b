#pragma once

#include "core/model/mirror.h"
#include "core/model/progress.h"
#include "core/model/registry.h"
#include "core/run/recording.h"
#include "core/solve/effort.h"

namespace mazewright {

class SquareContext;
class TiledContext;

/// What a generator can carve.
enum class Shapes : std::uint8_t {
    Any,
    PlainRectangle, ///< Of square rooms, with no shape, locks, portals, bridges, halls, selection or mirror.
};

enum class Pace : std::uint8_t {
    Linear,
    RandomWalk, ///< Its time grows faster than the number of rooms.
};

/// A generator's loop, compiled for each context that it can work in.
struct Carving {
    constexpr Carving(void (*onSquares)(SquareContext&) = nullptr, void (*onOthers)(TiledContext&) = nullptr)
        : square(onSquares), tiled(onOthers)
    {
    }

    void (*square)(SquareContext& context);
    void (*tiled)(TiledContext& context);
};

struct Generator : Algorithm {
    Carving carve;
    Shapes shapes = Shapes::Any;
    Pace pace = Pace::Linear;
};

// clang-format off
namespace backtracker { extern const Generator entry; }
namespace hunt_and_kill { extern const Generator entry; }
namespace growing_tree { extern const Generator entry; }
namespace prim { extern const Generator entry; }
namespace kruskal { extern const Generator entry; }
namespace wilson { extern const Generator entry; }
namespace aldous_broder { extern const Generator entry; }
namespace eller { extern const Generator entry; }
namespace sidewinder { extern const Generator entry; }
namespace binary_tree { extern const Generator entry; }
namespace division { extern const Generator entry; }
namespace decoys { extern const Generator entry; }
// clang-format on

/// The first is the default.
inline Registry<Generator> generators()
{
    static constexpr std::array table{&backtracker::entry,   &hunt_and_kill::entry, &growing_tree::entry,
                                      &prim::entry,          &kruskal::entry,       &wilson::entry,
                                      &aldous_broder::entry, &eller::entry,         &sidewinder::entry,
                                      &binary_tree::entry,   &division::entry,      &decoys::entry};
    return table;
}

inline const Generator& generatorNamed(std::string_view id)
{
    return entryNamed(generators(), id, "generator");
}

/// For a user who has chosen none: decoys round a locked route, and else the first.
const Generator& usualGeneratorFor(const Maze& maze);

struct GenerateOptions {
    const Generator* generator = generators().front();
    std::uint64_t seed = 0;
    double braid = 0;         ///< The share of dead ends to open afterwards.
    std::optional<Rect> area; ///< Walls outside it stay as they are.
    Mirror mirror;
    std::vector<Side> choices;             ///< The backtracker's first choices, made by a person.
    std::optional<std::int64_t> mostSteps; ///< A run that takes more is refused as too long to record.
    std::optional<Difficulty> difficulty;  ///< Walls are moved afterwards until it is that.
    double bridges = 0;                    ///< The share of rooms that are to be bridges.
    int halls = 0;
};

struct GenerateReport {
    std::int64_t forcedLoops = 0; ///< Loops without which the mirrored parts could not be joined.
};

/// Carves every unlocked wall anew, and adds no loop that the mirror does not force.
/// Throws Error, with the maze unchanged, if the generator cannot work on it.
GenerateReport generate(Maze& maze, const GenerateOptions& options, Progress progress = {});

/// The same work, with every step kept for a Player.
Recording recordGeneration(Maze& maze, const GenerateOptions& options, Progress progress = {},
                           GenerateReport* report = nullptr);

/// Why the generator cannot work on that grid, if it cannot.
std::optional<std::string> whyNotOn(const Generator& generator, const Tiling& tiling);

/// A generator's run, with the maze that it ends in.
struct CarvedRun {
    GenerateOptions options;
    std::shared_ptr<const Recording> recording;
    Maze result;
    GenerateReport report;

    static CarvedRun record(Maze maze, const GenerateOptions& options, Progress progress = {});
};

} // namespace mazewright
