#include "core/picture/picture_reading.h"

#include "core/format/format.h"
#include "core/picture/ruling.h"
#include "core/solve/route.h"

#include <algorithm>
#include <cmath>

namespace mazewright {
namespace {

/// How many of some places are as they should be.
class Share {
public:
    void add(bool isRight)
    {
        ++all_;
        right_ += static_cast<int>(isRight);
    }
    /// `spared` may be wrong besides.
    [[nodiscard]] bool reaches(double share, int spared = 0) const { return right_ + spared >= share * all_; }

private:
    double all_ = 0;
    double right_ = 0;
};

class Sampler {
public:
    Sampler(const Ink& ink, Ruling across, Ruling down) : ink_(ink), across_(across), down_(down) {}

    [[nodiscard]] Size size() const { return {down_.gaps, across_.gaps}; }
    [[nodiscard]] double pitch() const { return std::min(across_.pitch, down_.pitch); }
    [[nodiscard]] Box place() const
    {
        return {{across_.first, down_.first}, {across_.at(across_.gaps), down_.at(down_.gaps)}};
    }

    /// `place` is in rooms or tiles.
    [[nodiscard]] bool hasInk(Point place, Cell nudge = {}) const
    {
        return ink_.at(Cell{static_cast<int>(std::floor(down_.at(place.y))),
                            static_cast<int>(std::floor(across_.at(place.x)))} +
                       nudge);
    }

    /// The share of a few points from `middle - reach` to `middle + reach` that have ink, or a pixel beside
    /// them.
    [[nodiscard]] double shareAlong(Point middle, Point reach, Cell beside = {}) const
    {
        constexpr int half = 3;
        int inked = 0;
        for (int step = -half; step <= half; ++step) {
            const Point place = middle + reach * (1.0 * step / half);
            inked +=
                static_cast<int>(hasInk(place) || hasInk(place, beside) || hasInk(place, Cell{} - beside));
        }
        return inked / (2.0 * half + 1);
    }

private:
    const Ink& ink_;
    Ruling across_;
    Ruling down_;
};

/// Of the numbers of rooms, the one that puts most walls on lines both ways.
std::optional<Sampler> roomsIn(const Ink& ink, const Profile& across, const Profile& down)
{
    constexpr double leastFit = 0.7;
    // Twice the lines fit at least as well, so they have to fit better by this much.
    constexpr double costOfDoubling = 0.06;
    double bestMerit = -1;
    std::optional<Sampler> best;
    for (int cols = 2; cols <= Maze::maxSide && across.wallRuling(cols).pitch >= across.thickness() + 1;
         ++cols) {
        const Ruling columns = across.wallRuling(cols);
        // Rooms are square, but for rounding.
        const auto likeliest = static_cast<int>(std::lround(down.wallRuling(1).pitch / columns.pitch));
        for (int rows = std::max(likeliest - 1, 2); rows <= std::min(likeliest + 1, int{Maze::maxSide});
             ++rows) {
            const Ruling lines = down.wallRuling(rows);
            const double fit = std::min(across.wallFit(columns), down.wallFit(lines));
            const double merit = fit - costOfDoubling * std::log2(cols);
            if (fit >= leastFit && merit > bestMerit && std::abs(lines.pitch / columns.pitch - 1) < 0.1) {
                bestMerit = merit;
                best.emplace(ink, columns, lines);
            }
        }
    }
    return best;
}

void markGaps(Maze& maze)
{
    const std::vector<Cell> gaps = doorRooms(maze);
    maze.setMarkers(gaps.size() == 2 ? Markers{.start = gaps.front(), .goals = {gaps.back()}} : Markers{});
}

/// In a maze some wall ends at nearly every corner of a room. With blocks, the post there is a block of its
/// own.
bool hasItsPosts(const Maze& maze, const Sampler& sampler, bool isBlocks)
{
    Share posts;
    for (const Cell room : Rect{1, 1, maze.numRows(), maze.numCols()}) {
        const Cell diagonal = room - Cell{1, 1};
        const bool hasWall =
            !maze.isOpen({room, Direction::North}) || !maze.isOpen({room, Direction::West}) ||
            !maze.isOpen({diagonal, Direction::East}) || !maze.isOpen({diagonal, Direction::South});
        const bool hasBlock = isBlocks && sampler.hasInk({1.0 * room.col, 1.0 * room.row});
        if (isBlocks && hasWall && !hasBlock)
            return false;
        posts.add(hasWall || hasBlock);
    }
    return posts.reaches(isBlocks ? 0.85 : 0.7, 2);
}

std::optional<Maze> mazeOn(const Sampler& sampler, int thickness)
{
    Maze maze(sampler.size().rows, sampler.size().cols);
    const double wallShare = thickness / sampler.pitch();
    const bool isBlocks = wallShare > 0.4;
    // Clear of the posts, and of what scaling smears from them.
    const double reach = std::max(0.0, (1 - wallShare) / 2 - 1.5 / sampler.pitch()) * 0.8;
    const int slack = thickness <= 2 && sampler.pitch() >= 6 ? 1 : 0;
    Share plainWalls;
    Share border;
    Share emptyRooms;

    const auto readWall = [&](Wall wall) {
        const Point corner{1.0 * wall.second().col, 1.0 * wall.second().row};
        const double share = wall.isHorizontal()
                                 ? sampler.shareAlong(corner + Point{0.5, 0}, {reach, 0}, {slack, 0})
                                 : sampler.shareAlong(corner + Point{0, 0.5}, {0, reach}, {0, slack});
        // A solution that is drawn in crosses the middle of a door.
        plainWalls.add(share < 0.5 || share > 0.8);
        if (!maze.contains(wall.first()) || !maze.contains(wall.second()))
            border.add(share > 0.8);
        maze.setOpen(wall, share <= 0.8 && maze.hasWall(wall));
    };
    for (const Cell room : maze.bounds()) {
        const Point middle{room.col + 0.5, room.row + 0.5};
        const bool isFilled =
            sampler.shareAlong(middle, {reach, reach}) + sampler.shareAlong(middle, {reach, -reach}) == 2;
        maze.setSolid(room, isBlocks && isFilled);
        emptyRooms.add(!isFilled);
    }
    forEachWallWithin(maze.bounds(), readWall);
    forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) { readWall({room, side}); });

    // A start and a goal may fill their rooms, and each have a gap.
    if (!plainWalls.reaches(0.99) || !border.reaches(0.8, 2) ||
        !emptyRooms.reaches(isBlocks ? 0.5 : 0.97, 2) || !hasItsPosts(maze, sampler, isBlocks))
        return std::nullopt;
    markGaps(maze);
    return maze;
}

/// The fewest tiles that have every edge between them.
std::optional<Sampler> tilesIn(const Ink& ink, const Profile& across, const Profile& down)
{
    constexpr int fewest = 3;
    // Were all walls thicker than this, the tiles would be mere pixels of some drawing.
    constexpr int mostTilesThick = 3;
    const int mostCols = std::min(across.length() * mostTilesThick /
                                      std::max({across.thickness(), down.thickness(), mostTilesThick}),
                                  int{Level::maxSide});
    for (int cols = fewest; cols <= mostCols; ++cols) {
        const Ruling columns = across.tileRuling(cols);
        const auto rows = static_cast<int>(std::lround(down.length() / columns.pitch));
        if (rows >= fewest && rows <= Level::maxSide &&
            std::min(across.tileFit(columns), down.tileFit(down.tileRuling(rows))) > 0.97)
            return Sampler(ink, columns, down.tileRuling(rows));
    }
    return std::nullopt;
}

std::optional<Level> levelOn(const Sampler& sampler)
{
    Level level(sampler.size(), blocks::entry.dialect());
    Share border;
    Share walls;
    for (const Cell tile : level.bounds()) {
        const bool isWall = sampler.hasInk({tile.col + 0.5, tile.row + 0.5});
        level.setTile(tile, isWall ? level.dialect().wall : level.dialect().floor);
        walls.add(isWall);
        if (!level.bounds().grown(-1).contains(tile))
            border.add(isWall);
    }
    // Any picture is a level at a tile for each pixel. One that is meant as such has a wall round it, and is
    // no line drawing.
    const bool isPlausible = border.reaches(0.85, 2) && walls.reaches(0.25) && !walls.reaches(0.9);
    return isPlausible ? std::optional(std::move(level)) : std::nullopt;
}

} // namespace

std::optional<PictureReading> readInk(const Ink& ink, Progress progress)
{
    const std::optional<Rect> box = ink.boxOfFigure(progress);
    if (!box)
        return std::nullopt;
    const Profile across(ink, *box, Along::Rows, progress);
    const Profile down(ink, *box, Along::Columns, progress);
    if (const auto rooms = roomsIn(ink, across, down)) {
        if (auto maze = mazeOn(*rooms, std::max(across.thickness(), down.thickness())))
            return PictureReading{std::move(*maze), rooms->place()};
    }
    if (const auto tiles = tilesIn(ink, across, down)) {
        if (auto level = levelOn(*tiles))
            return PictureReading{std::move(*level), tiles->place()};
    }
    return std::nullopt;
}

} // namespace mazewright
