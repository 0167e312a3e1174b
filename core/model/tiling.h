#pragma once

#include "core/model/plane.h"
#include "core/model/sides.h"
#include "core/model/storage.h"

#include <string_view>

namespace mazewright {

/// A figure that the rooms of a grid make exactly, such as a hexagon of hexagons. `side` is in rooms.
struct Outline {
    std::string_view id;
    std::string_view title;
    Size (*sizeFor)(int side) = nullptr;
    bool (*holds)(Cell room, int side) = nullptr;
};

/// One kind of grid, at no size yet.
struct TilingKind {
    std::string_view id;
    std::string_view title;
    std::string_view adjective;
    std::string_view rowName = "row";
    std::string_view colName = "column";
    int minSide = 1;
    int maxSide = 0;
    bool hasColumns = true; ///< If not, the number of rows alone is its size.
    double colsPerRow = 1;  ///< How many columns are as wide as a row is high.
    std::span<const Outline> outlines;
    std::shared_ptr<const Tiling> (*make)(Size size) = nullptr;
};

// clang-format off
namespace square_tiling { extern const TilingKind entry; }
// clang-format on

/// Throws Error past the limits of a maze.
std::shared_ptr<const Tiling> makeTiling(const TilingKind& kind, Size size);

enum class MirrorAxis : std::uint8_t { LeftRight, TopBottom };

/// What lies at a point.
struct Spot {
    Cell room; ///< It may be off the grid.
    Edge wall; ///< The nearest of that room's.
    double distance = 0;

    struct Crossing {
        Edge wall;
        double distance = 0;
    };
    /// Walls that meet it nearby at a right angle or less, so that a pixel may lie on them too.
    std::array<std::optional<Crossing>, 2> crossings;
};

/// A grid that is moved `width` to the left covers itself, and each room lies where the one `cols` before it
/// did.
struct Repeat {
    double width = 0;
    int cols = 0;
};

namespace detail {

/// Where the rooms of a grid lie, and which touch. It never changes, so boards and threads share it.
///
/// A room's address is a Cell within size(), and the rooms across its sides are at most a row away. Rows may
/// differ in length. The outside is the frame of cells round size(). The largest circle in a room is about 1
/// across, so that markers and walls suit every grid.
class Tiling : public std::enable_shared_from_this<Tiling> {
public:
    virtual ~Tiling() = default;
    Tiling(const Tiling&) = delete;
    Tiling& operator=(const Tiling&) = delete;

    [[nodiscard]] const TilingKind& kind() const { return kind_; }
    [[nodiscard]] bool isSquare() const { return &kind_ == &square_tiling::entry && !isSmooth(); }
    /// Whether it is a grid of its kind that was cut to a shape, and bent to follow its outline.
    [[nodiscard]] bool isSmooth() const { return !inShape_.empty(); }
    /// "hexagonal", or "smooth".
    [[nodiscard]] std::string_view adjective() const { return isSmooth() ? "smooth" : kind_.adjective; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
    [[nodiscard]] int lengthOfRow(int row) const
    {
        return rowLengths_.empty() ? size_.cols : rowLengths_[static_cast<std::size_t>(row)];
    }
    [[nodiscard]] bool contains(Cell cell) const
    {
        return size_.contains(cell) && cell.col < lengthOfRow(cell.row) &&
               (!isSmooth() || inShape_[cell] != Code{});
    }
    [[nodiscard]] std::int64_t roomCount() const;

    // How rooms join. Each takes a room of the grid.

    [[nodiscard]] virtual Sides sidesOf(Cell room) const = 0;
    /// As files and messages have it.
    [[nodiscard]] virtual std::string_view nameOf(Cell room, Side side) const = 0;
    [[nodiscard]] virtual Cell across(Cell room, Side side) const = 0;
    [[nodiscard]] virtual Edge wallAt(Cell room, Side side) const = 0;
    /// Never more than it takes without walls, and at most 1 different between neighbours.
    [[nodiscard]] virtual int leastMoves(Cell from, Rect to) const;
    [[nodiscard]] virtual Markers usualEnds() const
    {
        return {.start = Cell{}, .goals = {bounds().bottomRight()}};
    }
    /// These two take any cells, and give nothing unless `from` is on the grid and `to` beside it.
    [[nodiscard]] std::optional<Side> sideBetween(Cell from, Cell to) const;
    [[nodiscard]] std::optional<Edge> wallBetween(Cell from, Cell to) const;

    // Where things lie.

    /// The top left corner is (0, 0).
    [[nodiscard]] virtual Box extent() const = 0;
    /// Where a picture of that width to height lies that gives the maze its shape.
    [[nodiscard]] virtual Box placeOfPicture(double /*aspect*/) const { return extent(); }
    /// Also takes a cell that lies across an outer wall.
    [[nodiscard]] virtual Point centreOf(Cell room) const = 0;
    /// It runs clockwise round the room, so that the sides in order are its outline.
    [[nodiscard]] virtual Curve curveAt(Cell room, Side side) const = 0;
    [[nodiscard]] Curve curveOf(Edge wall) const;
    /// Whether that outer wall would leave a gap that looks like an entrance.
    [[nodiscard]] virtual bool suitsEntrance(Cell /*room*/, Side /*side*/) const { return true; }
    /// The outline of a smooth shape, with the shape on the right of each ring.
    [[nodiscard]] virtual std::span<const Ring> outlineRings() const { return {}; }
    [[nodiscard]] virtual Spot spotAt(Point point) const = 0;
    /// For painters, which then need to ask about far fewer spots.
    [[nodiscard]] virtual std::optional<Repeat> repeat() const { return std::nullopt; }
    [[nodiscard]] Cell roomAt(Point point) const { return spotAt(point).room; }
    /// Every room that reaches into the box, and maybe some near it.
    [[nodiscard]] std::vector<Cell> roomsIn(Box box) const;
    /// One block that holds them all.
    [[nodiscard]] Rect blockRound(Box box) const;
    /// The room at the point, or off the grid the one whose centre is nearest.
    [[nodiscard]] Cell nearestRoom(Point point) const;
    /// A box round those cells and their walls.
    [[nodiscard]] virtual Box boxOf(Rect cells) const;
    /// Steps of length 1 along the straight lines of rooms that pass through `point`.
    [[nodiscard]] virtual std::vector<Point> linesThrough(Point point) const = 0;
    /// Every cell of a straight stroke, both ends included. On the grid each is beside the one before.
    [[nodiscard]] virtual std::vector<Cell> roomsAlong(Point from, Point to) const;
    /// The side whose neighbour is nearest to `target`.
    [[nodiscard]] Side sideTowards(Cell room, Point target) const;

    /// Whether the grid is its own mirror image.
    [[nodiscard]] virtual bool hasMirror(MirrorAxis axis) const = 0;
    /// Only for an axis that it has.
    [[nodiscard]] virtual Cell reflectedRoom(Cell room, MirrorAxis axis) const;
    [[nodiscard]] Edge reflectedWall(Edge wall, MirrorAxis axis) const;

protected:
    /// No two neighbours' centres are further apart than `longestStep`. Without `rowLengths` all rows are
    /// full.
    Tiling(const TilingKind& kind, Size size, double longestStep, std::vector<int> rowLengths = {})
        : kind_(kind), size_(size), longestStep_(longestStep), rowLengths_(std::move(rowLengths))
    {
    }

    /// The cells of `base`, whose rows must be full, for which `inShape` is not 0.
    Tiling(const Tiling& base, Grid<Code> inShape)
        : kind_(base.kind_), size_(base.size_), longestStep_(base.longestStep_), inShape_(std::move(inShape))
    {
    }

    /// Blocks of cells that hold every room in the box, which lies within extent(). They may stray off the
    /// grid.
    [[nodiscard]] virtual std::vector<Rect> blocksIn(Box box) const = 0;
    /// The same, for rooms whose centres are in rows and columns that far apart.
    [[nodiscard]] static Rect blockIn(Box box, Point pitch);

private:
    const TilingKind& kind_;
    Size size_;
    double longestStep_;
    std::vector<int> rowLengths_;
    Grid<Code> inShape_;
};

} // namespace detail

template <class Kind>
std::shared_ptr<const Tiling> makeShared(Size size)
{
    return std::make_shared<const Kind>(size);
}

/// "10 x 20 rooms", or "8 rings".
std::string sizeInWords(const Tiling& tiling);

/// Says that `what` needs square rooms.
std::string whyNotSquare(const Tiling& tiling, std::string_view what);
/// Throws that as an Error, unless they are.
void requireSquare(const Tiling& tiling, std::string_view what);

/// Throws Error if the maze is smooth, saying that `what` cannot be done to it.
void refuseIfSmooth(const Tiling& tiling, std::string_view what);

/// Calls `visit` once for each wall that has a cell of `area` on both sides.
template <class Visit>
void forEachWallWithin(Rect area, Visit visit)
{
    for (const Cell cell : area) {
        if (cell.col + 1 < area.right)
            visit(Wall(cell, Direction::East));
        if (cell.row + 1 < area.bottom)
            visit(Wall(cell, Direction::South));
    }
}

/// The same on any grid.
template <class Visit>
void forEachWallWithin(const Tiling& tiling, Rect area, Visit visit)
{
    if (tiling.isSquare()) {
        forEachWallWithin(area, visit);
        return;
    }
    for (const Cell room : area) {
        if (!tiling.contains(room))
            continue;
        for (const Side side : tiling.sidesOf(room)) {
            if (const Edge wall = tiling.wallAt(room, side);
                wall.first() == room && area.contains(wall.second()))
                visit(wall);
        }
    }
}

} // namespace mazewright
