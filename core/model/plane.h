#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

// Places on a board, in units of about a room's width. y grows downwards.

namespace mazewright {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// Places that are nearer than this are the same, but for rounding.
inline constexpr double hair = 1e-6;

constexpr double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` is clockwise from `a`.
constexpr double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

inline double distanceBetween(Point a, Point b)
{
    return std::sqrt(dot(a - b, a - b));
}

/// The point of length 1 at `angle` radians clockwise from straight up.
inline Point heading(double angle)
{
    return {std::sin(angle), -std::cos(angle)};
}

struct Box {
    Point low;
    Point high;

    static constexpr Box round(Point centre, double radius)
    {
        return {centre - Point{radius, radius}, centre + Point{radius, radius}};
    }
    [[nodiscard]] constexpr Point middle() const { return (low + high) * 0.5; }
    [[nodiscard]] constexpr Box grown(double margin) const
    {
        return {low - Point{margin, margin}, high + Point{margin, margin}};
    }
    [[nodiscard]] Box united(Box other) const;
    /// The point of the box that is nearest to `point`.
    [[nodiscard]] Point clamped(Point point) const;
};

/// A closed line: its last point joins its first.
using Ring = std::vector<Point>;

/// A straight line; or with a pivot, the shorter arc round it; or with bends, straight lines through those.
struct Curve {
    Point from;
    Point to;
    std::optional<Point> pivot;
    std::span<const Point> bends; ///< They belong to the tiling that gave the curve.
    bool takesBendsBackwards = false;

    [[nodiscard]] Curve reversed() const { return {to, from, pivot, bends, !takesBendsBackwards}; }
    /// Where one of its `bends.size() + 1` straight pieces ends.
    [[nodiscard]] Point endOfPiece(std::size_t piece) const
    {
        return piece == bends.size() ? to : bends[takesBendsBackwards ? bends.size() - 1 - piece : piece];
    }
    [[nodiscard]] double length() const;
    /// In radians, clockwise; 0 for a straight line.
    [[nodiscard]] double sweep() const;
    /// `share` runs from 0 at its start to 1 at its end.
    [[nodiscard]] Point pointAt(double share) const;
    [[nodiscard]] Point middle() const { return pointAt(0.5); }
    /// The share at which it passes nearest to `point`.
    [[nodiscard]] double shareNearest(Point point) const;
    [[nodiscard]] double distanceTo(Point point) const;
};

} // namespace mazewright
