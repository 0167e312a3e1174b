#include "core/generate/book.h"

#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/generate/rework.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"

#include <algorithm>
#include <cmath>

namespace mazewright {
namespace {

// In millimetres: for a child's crayon, and for a sharp pencil.
constexpr double widestCorridor = 18;
constexpr double narrowestCorridor = 5.5;

/// The largest that fits, with room for the arrows.
Maze blankFor(const TilingKind& kind, Point space)
{
    const auto fits = [&](Size size) {
        const Point span = makeTiling(kind, size)->extent().high;
        return span.x + 1 <= space.x && span.y + 2.5 <= space.y;
    };
    constexpr int fewest = 4;
    Size size{fewest, fewest};
    while (fits({size.rows + 1, size.cols}))
        ++size.rows;
    while (kind.hasColumns && fits({size.rows, size.cols + 1}))
        ++size.cols;
    return blankMaze(kind, size);
}

} // namespace

BookMaze ownBookMaze(Design design, Progress progress)
{
    const std::optional<std::int64_t> effort = effortOf(design, progress);
    if (!effort)
        throw Error("no path leads from its start to a goal, so it cannot go in a book");
    if (Maze* maze = mazeIn(design)) {
        const Route route = routeOf(design);
        setMarker(*maze, &Markers::start, route.start);
        setMarker(*maze, &Markers::goals, route.goals);
        openEntrances(*maze);
    }
    return {std::move(design), *effort};
}

std::vector<BookMaze> planBook(const BookOptions& options, std::vector<BookMaze> own, Progress progress)
{
    std::vector<BookMaze> book = std::move(own);
    Random random(options.seed);
    for (int number = 0; number < options.count; ++number) {
        progress.report(number, options.count);
        const double share = options.count > 1 ? 1.0 * number / (options.count - 1) : 0.5;
        const TilingKind& kind = options.grid != nullptr
                                     ? *options.grid
                                     : *tilings()[static_cast<std::size_t>(number) % tilings().size()];
        Maze maze =
            blankFor(kind, options.space * std::lerp(1 / widestCorridor, 1 / narrowestCorridor, share));
        // Each is at least medium for its size: a maze whose way runs straight to the goal is no puzzle.
        generate(maze,
                 {.seed = random.next(), .difficulty = share < 0.5 ? Difficulty::Medium : Difficulty::Hard});
        book.push_back(ownBookMaze(std::move(maze)));
    }
    std::ranges::stable_sort(book, {}, &BookMaze::effort);
    return book;
}

} // namespace mazewright
