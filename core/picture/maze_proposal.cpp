#include "core/picture/proposals.h"
#include "core/picture/redrawing.h"
#include "core/picture/regions.h"
#include "core/solve/route.h"

// Reads a site as rooms between walls. Walls stand on evenly spaced lines, so the number of columns is the
// one that puts the middles of most thin strokes on such lines: strokes at 1, 21, 61 and 101 pixels give five
// columns of 20 pixels. Each wall is then looked for at seven points along its line. Tables, frames and
// pieces of larger mazes fit a mesh as well, so several tests follow that each name one such look-alike.

namespace mazewright {
namespace {

/// Of the numbers of rooms, the one that puts most walls on lines both ways.
std::optional<Mesh> meshOfRooms(const Profile& across, const Profile& down)
{
    // Marks, letters and a drawn solution are strokes too, and may make up the rest.
    constexpr double leastFit = 0.7;
    // Twice the lines fit at least as well, so they have to fit better by this much.
    constexpr double costOfDoubling = 0.06;
    double bestMerit = -1;
    std::optional<Mesh> best;
    for (int cols = 2; cols <= Maze::maxSide && across.wallRuling(cols).pitch >= across.thickness() + 1;
         ++cols) {
        const Ruling columns = across.wallRuling(cols);
        const double fitAcross = across.wallFit(columns);
        if (fitAcross < leastFit)
            continue;
        // Rooms are square, but for rounding.
        const auto likeliest = static_cast<int>(std::lround(down.wallRuling(1).pitch / columns.pitch));
        for (int rows = std::max(likeliest - 1, 2); rows <= std::min(likeliest + 1, int{Maze::maxSide});
             ++rows) {
            const Ruling lines = down.wallRuling(rows);
            const double fit = std::min(fitAcross, down.wallFit(lines));
            const double merit = fit - costOfDoubling * std::log2(cols);
            if (fit >= leastFit && merit > bestMerit && std::abs(lines.pitch / columns.pitch - 1) < 0.1) {
                bestMerit = merit;
                best = {columns, lines};
            }
        }
    }
    return best;
}

/// Looks at a few pixels of each wall and room.
class WallSampler {
public:
    WallSampler(const Ink& ink, const Mesh& mesh, int thickness)
        : ink_(ink),
          mesh_(mesh),
          wallShare_(thickness / mesh.pitch()),
          // Clear of the posts, and of what scaling smears from them.
          reach_(std::max(0.0, (1 - wallShare_) / 2 - 1.5 / mesh.pitch()) * 0.8),
          slack_(thickness <= 3 && mesh.pitch() >= std::max(6, 3 * thickness) ? 1 : 0)
    {
    }

    /// Blocks are half of the pitch thick, and lines seldom more than a quarter.
    [[nodiscard]] bool isBlocks() const { return wallShare_ > 0.4; }
    [[nodiscard]] bool hasPost(Cell corner) const { return hasInk({1.0 * corner.col, 1.0 * corner.row}); }

    [[nodiscard]] bool hasInkInMiddle(Cell room) const { return hasInk({room.col + 0.5, room.row + 0.5}); }

    /// A solution that is drawn in crosses only the middle of a door.
    [[nodiscard]] bool stands(Wall wall) const
    {
        return std::ranges::count_if(steps, [&](double step) { return ink_.at(darkestOf(wall, step)); }) >=
               std::ssize(steps) - 1;
    }
    /// Where it is palest.
    [[nodiscard]] double darknessOf(Wall wall) const
    {
        double least = 1;
        for (const double step : steps)
            least = std::min(least, ink_.darknessAt(darkestOf(wall, step)));
        return least;
    }
    [[nodiscard]] bool isFilled(Cell room) const
    {
        const Point middle{room.col + 0.5, room.row + 0.5};
        return std::ranges::all_of(steps, [&](double step) {
            return hasInk(middle + Point{reach_, reach_} * step) &&
                   hasInk(middle + Point{reach_, -reach_} * step);
        });
    }

private:
    static constexpr std::array steps{-1.0, -0.67, -0.33, 0.0, 0.33, 0.67, 1.0};

    [[nodiscard]] bool hasInk(Point place) const { return ink_.at(mesh_.pixelAt(place)); }

    /// A thin wall may lie a pixel to either side.
    [[nodiscard]] Cell darkestOf(Wall wall, double step) const
    {
        const Point along = wall.isHorizontal() ? Point{1, 0} : Point{0, 1};
        const Cell beside = wall.isHorizontal() ? Cell{slack_, 0} : Cell{0, slack_};
        const Cell pixel = mesh_.pixelAt(Point{1.0 * wall.second().col, 1.0 * wall.second().row} +
                                         along * (0.5 + reach_ * step));
        return std::ranges::max({pixel, pixel + beside, pixel - beside}, {},
                                [this](Cell one) { return ink_.darknessAt(one); });
    }

    const Ink& ink_;
    Mesh mesh_;
    double wallShare_;
    double reach_;
    int slack_;
};

template <class Visit>
void forEachWallAndSide(Rect rooms, Visit visit)
{
    forEachWallWithin(rooms, visit);
    forEachOuterSide(rooms, [&](Cell room, Direction side) { visit(Wall{room, side}); });
}

Maze sampledMaze(const WallSampler& sampler, Size size)
{
    Maze maze(size.rows, size.cols);
    for (const Cell room : maze.bounds())
        maze.setSolid(room, sampler.isBlocks() && sampler.isFilled(room));
    forEachWallAndSide(maze.bounds(),
                       [&](Wall wall) { maze.setOpen(wall, maze.hasWall(wall) && !sampler.stands(wall)); });
    return maze;
}

/// Scaling pales some thin walls more than others, until one may pass for a door.
bool doorsAreUnlikeWalls(const Maze& maze, const WallSampler& sampler)
{
    double palestWall = 1;
    double darkestDoor = 0;
    forEachWallAndSide(maze.bounds(), [&](Wall wall) {
        if (maze.isOpen(wall))
            darkestDoor = std::max(darkestDoor, sampler.darknessOf(wall));
        else if (maze.hasWall(wall))
            palestWall = std::min(palestWall, std::max(sampler.darknessOf(wall), 0.4));
    });
    return darkestDoor < 0.6 * palestWall;
}

/// In a maze some wall ends at nearly every corner of a room. With blocks, the post there is a block of its
/// own.
bool hasItsPosts(const Maze& maze, const WallSampler& sampler)
{
    const Rect corners{1, 1, maze.numRows(), maze.numCols()};
    int bare = 0;
    for (const Cell room : corners) {
        const Cell diagonal = room - Cell{1, 1};
        const bool hasWall =
            !maze.isOpen({room, Direction::North}) || !maze.isOpen({room, Direction::West}) ||
            !maze.isOpen({diagonal, Direction::East}) || !maze.isOpen({diagonal, Direction::South});
        const bool hasBlock = sampler.isBlocks() && sampler.hasPost(room);
        if (sampler.isBlocks() && hasWall && !hasBlock)
            return false;
        bare += static_cast<int>(!hasWall && !hasBlock);
    }
    // Only a loop leaves a corner bare, so these shares allow for a maze with many loops.
    return bare <= 2 + (sampler.isBlocks() ? 0.15 : 0.3) * static_cast<double>(corners.size().area());
}

/// For each side of `rooms`, the share of its walls that pass the test.
template <class Test>
std::array<double, 4> sidesOf(Rect rooms, Test test)
{
    std::array<double, 4> shares{};
    forEachOuterSide(rooms, [&](Cell room, Direction side) {
        const int length = Wall(room, side).isHorizontal() ? rooms.size().cols : rooms.size().rows;
        shares[static_cast<std::size_t>(side)] += test(room, side) ? 1.0 / length : 0;
    });
    return shares;
}

/// An island in a larger maze has more walls a room further out. A dark surround has ink there too, but no
/// rooms beyond.
bool isAnIsland(const Maze& maze, const WallSampler& sampler)
{
    const auto sides = sidesOf(maze.bounds().grown(1), [&](Cell room, Direction side) {
        return sampler.stands({room, side}) && !sampler.hasInkInMiddle(room.toward(side));
    });
    return std::ranges::count_if(sides, [](double share) { return share > 0.3; }) >= 3;
}

/// How many sides have a corridor all along them.
int corridorsAlongSides(const Maze& maze)
{
    const auto sides = sidesOf(maze.bounds(), [&](Cell room, Direction side) {
        const Wall ahead{room, Wall(room, side).isHorizontal() ? Direction::East : Direction::South};
        return maze.isInner(ahead) && !maze.isOpen(ahead);
    });
    return static_cast<int>(std::ranges::count(sides, 0.0));
}

/// A line under a maze makes what looks like another row of rooms, with no wall across it, even at its ends.
bool hasARuleBesideIt(const Maze& maze)
{
    const auto walled = sidesOf(maze.bounds(), [&](Cell room, Direction side) {
        const Direction along = Wall(room, side).isHorizontal() ? Direction::East : Direction::South;
        return !maze.isOpen({room, along}) || !maze.isOpen({room, opposite(along)});
    });
    return std::ranges::min(walled) == 0 && roomsWithOpenings(maze).size() > 2;
}

/// A drawing may be explained well and yet be no maze, or only part of one.
bool isAWholeMaze(const Maze& maze, const WallSampler& sampler, const Site& site)
{
    const std::int64_t area = maze.size().area();
    const auto rooms = std::ranges::count_if(maze.bounds(), [&](Cell room) { return !maze.isSolid(room); });
    std::int64_t passages = 0;
    forEachWallWithin(maze.bounds(), [&](Wall wall) { passages += static_cast<int>(maze.isPassage(wall)); });
    int gaps = 0;
    forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) {
        gaps += static_cast<int>(!sampler.stands({room, side}));
    });

    // A perfect maze has a passage for each room, and its sides are whole but for an entrance or two.
    const bool isTable = 2 * passages < rooms;
    const bool isEmptyBox = passages == 2 * area - maze.numRows() - maze.numCols() && !sampler.isBlocks();
    const bool lacksASide = std::ranges::min(sidesOf(maze.bounds(), [&](Cell room, Direction side) {
                                return sampler.stands({room, side});
                            })) < 0.3;
    const bool isLeaky = gaps > 2 + 2 * (maze.numRows() + maze.numCols()) / 5;
    if (isTable || isEmptyBox || lacksASide || isLeaky || 2 * rooms < area || !hasItsPosts(maze, sampler))
        return false;
    // Within a larger drawing, an icon or a letter would pass for anything smaller.
    constexpr int fewestInsetRooms = 12;
    return site.isInset ? area >= fewestInsetRooms && gaps <= 2 && !isAnIsland(maze, sampler)
                        : !hasARuleBesideIt(maze);
}

/// Corridors that are taken for walls make a maze too, but one in many parts and with many gaps; or, if the
/// margin is taken for its outer wall, one with a corridor all round.
std::optional<Likeness> likenessOfMaze(const Maze& maze, const Specimen& specimen)
{
    const bool isInOnePiece = shareInOnePiece(maze) >= 0.9;
    const bool hasManyGaps = roomsWithOpenings(maze).size() > 2;
    if (!isInOnePiece && (hasManyGaps || specimen.site.isInset))
        return std::nullopt;
    const bool mayBeInverted = specimen.site.box == specimen.ink.bounds() && corridorsAlongSides(maze) == 4;
    return isInOnePiece && !hasManyGaps && !mayBeInverted ? Likeness::Puzzle : Likeness::Fenced;
}

Redrawing redrawn(const Maze& maze, const Mesh& mesh, LineWidths widths)
{
    Redrawing drawing(mesh, widths, Piece::Blank);
    for (const Cell room : maze.bounds())
        drawing.draw(Redrawing::pieceOf(room), maze.isSolid(room) ? Piece::Inked : Piece::Blank);
    forEachWallAndSide(maze.bounds(), [&](Wall wall) {
        const Cell piece = Redrawing::pieceOf(wall);
        if (maze.isOpen(wall))
            return;
        const Cell toPost = wall.isHorizontal() ? Cell{0, 1} : Cell{1, 0};
        for (const Cell part : {piece - toPost, piece, piece + toPost})
            drawing.draw(part, maze.hasWall(wall) || part != piece ? Piece::Inked : Piece::Unknown);
    });
    return drawing;
}

} // namespace

std::optional<Proposal> proposeMaze(const Specimen& specimen, Progress progress)
{
    const std::optional<Mesh> mesh = meshOfRooms(specimen.across, specimen.down);
    if (!mesh)
        return std::nullopt;
    const WallSampler sampler(specimen.ink, *mesh,
                              std::max(specimen.across.thickness(), specimen.down.thickness()));
    Maze maze = sampledMaze(sampler, mesh->size());
    const std::optional<Likeness> likeness = likenessOfMaze(maze, specimen);
    if (!likeness || !isAWholeMaze(maze, sampler, specimen.site) || !doorsAreUnlikeWalls(maze, sampler))
        return std::nullopt;

    const LineWidths widths{(specimen.across.thickness() + specimen.down.thickness()) / 2.0,
                            (specimen.across.outerThickness() + specimen.down.outerThickness()) / 2.0};
    // The start and the goal may have a picture each, and so may a few rooms of a large maze.
    const int spared =
        static_cast<int>(std::min<std::int64_t>(maze.size().area() / 6, 2) + maze.size().area() / 32);
    if (!redrawn(maze, *mesh, widths).explains(specimen.ink, specimen.site.box, spared, progress))
        return std::nullopt;
    return Proposal{std::move(maze), *mesh, *likeness};
}

} // namespace mazewright
