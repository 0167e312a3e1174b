#pragma once

#include "core/tiling/buckets.h"

namespace mazewright {

/// The rings of an outline, as tracks that a point can slide along.
class RingTrack {
public:
    /// The corner of a border room is under a room from the outline. The rest is for when that room is gone.
    static constexpr double reach = 1.6;

    struct Place {
        std::size_t ring = 0;
        double along = 0; ///< From the ring's first point.
    };

    /// It refers to the rings.
    RingTrack(std::span<const Ring> rings, Box extent);

    /// The nearest place within reach where the outline does not run against `travel`.
    [[nodiscard]] std::optional<Place> nearest(Point point, Point travel = {}) const;
    /// The tip of the sharpest notch that is no further behind or ahead; or `place`, if there is none.
    [[nodiscard]] Place notchNear(Place place, double behind, double ahead) const;
    [[nodiscard]] Point pointAt(Place place) const;
    [[nodiscard]] double lengthOf(std::size_t ring) const { return marks_[ring].back(); }
    [[nodiscard]] Place moved(Place place, double distance) const;
    /// How far forwards it is to a place on the same ring.
    [[nodiscard]] double wayBetween(Place from, Place to) const { return moved(to, -from.along).along; }
    /// The ring's own points on that way.
    [[nodiscard]] std::vector<Point> bendsBetween(Place from, Place to) const;

private:
    struct Piece {
        std::uint32_t ring = 0;
        std::uint32_t first = 0;
    };

    [[nodiscard]] Curve lineOf(std::size_t ring, std::size_t first) const;
    [[nodiscard]] std::size_t pieceAt(Place place) const;

    std::span<const Ring> rings_;
    std::vector<std::vector<double>> marks_; ///< How far along each point is, and then the ring's length.
    Buckets<Piece> pieces_;
};

} // namespace mazewright
