#pragma once

#include "core/model/tiling.h"
#include "core/tiling/ring_track.h"

namespace mazewright {

/// The corners of some rooms of a grid, moved so that the border of those rooms lies on an outline.
class BentGrid {
public:
    /// The rooms are the cells for which `inShape` is not 0.
    BentGrid(const Tiling& base, const Grid<Code>& inShape, std::span<const Ring> rings);

    [[nodiscard]] Curve curveAt(Cell room, Side side) const;
    /// Whether it is just as on the grid.
    [[nodiscard]] bool isUnmoved(Cell room) const;

private:
    struct Corner {
        Point home;
        Point shift;
        std::array<Index, 4> neighbours{}; ///< Along inner walls.
        unsigned neighbourCount = 0;
        std::optional<Index> next; ///< Clockwise along the border, if it is on that.
        Point travel;              ///< From the corner before it on the border to the next.
        std::optional<RingTrack::Place> onOutline;
        std::vector<Point> bends; ///< Of the outer wall to the next.
        bool isBesideBorder = false;

        [[nodiscard]] Point place() const { return home + shift; }
        [[nodiscard]] std::span<const Index> joined() const { return {neighbours.data(), neighbourCount}; }
    };

    [[nodiscard]] Side sideAfter(Side side) const { return Side((side.number + 1U) % sideCount_); }
    void findCorners(const Tiling& base, const Grid<Code>& inShape);
    void joinCorners(const Tiling& base, const Grid<Code>& inShape);
    void snapBorder(const RingTrack& track);
    void spaceBorder(const RingTrack& track);
    void settleInNotches(const RingTrack& track);
    void followOutline(const RingTrack& track);
    void spreadInwards();
    void widenPassages(const RingTrack& track);

    unsigned sideCount_;
    double wallLength_;
    Grid<std::array<Index, Side::most>> cornerAt_; ///< Where each side of a room begins.
    std::vector<Corner> corners_;
};

/// Of a wall of a plain square or hexagonal grid.
inline double wallLengthOf(const Tiling& base)
{
    return base.curveAt({}, {}).length();
}

} // namespace mazewright
