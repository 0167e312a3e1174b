#include "core/convert/wall_outlines.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace mazewright {
namespace {

/// In rooms. On the innermost ring it strays from the arc by a six-hundredth of one.
constexpr double stepOnArcs = 0.08;

Point leftOf(Point way)
{
    return {way.y, -way.x};
}

Point wayAlong(const Curve& curve, double share)
{
    constexpr double near = 1e-4;
    const Point from = curve.pointAt(share - near);
    const Point to = curve.pointAt(share + near);
    return (to - from) * (1 / distanceBetween(from, to));
}

/// Goes along every wall in both directions, keeping it at the right hand.
class Outliner {
public:
    Outliner(const AnyMaze& maze, double thickness, bool isRounded)
        : reach_(thickness / 2), isRounded_(isRounded)
    {
        const Tiling& tiling = maze.tiling();
        for (const Cell room : maze.bounds()) {
            for (const Side side : maze.isRoom(room) ? tiling.sidesOf(room) : Sides()) {
                const Edge wall = tiling.wallAt(room, side);
                if (!maze.isOpen(wall) && (wall.first() == room || !maze.isRoom(wall.first()))) {
                    add(tiling.curveAt(room, side));
                    add(tiling.curveAt(room, side).reversed());
                }
            }
        }
    }

    std::vector<std::vector<Point>> outlines()
    {
        std::vector<std::vector<Point>> all;
        std::vector<bool> isDone(legs_.size());
        for (std::size_t first = 0; first < legs_.size(); ++first) {
            std::vector<Point> outline;
            for (std::size_t leg = first; !isDone[leg];) {
                isDone[leg] = true;
                const std::size_t next = leftmostAfter(leg);
                addArc(legs_[leg], outline);
                addCorner(legs_[leg].to, wayAlong(legs_[leg], 1), wayAlong(legs_[next], 0), outline);
                leg = next;
            }
            if (!outline.empty())
                all.push_back(std::move(outline));
        }
        return all;
    }

private:
    using Corner = std::pair<std::int64_t, std::int64_t>;

    static Corner cornerAt(Point point)
    {
        // With an odd scale, so that no corner lies at a rounding boundary.
        constexpr double scale = 1009;
        return {std::llround(point.x * scale + 0.21), std::llround(point.y * scale + 0.21)};
    }

    /// Clockwise, from straight back round to straight back.
    static double turnBetween(Point in, Point out)
    {
        return dot(in, out) < hair - 1 ? std::numbers::pi : std::atan2(cross(in, out), dot(in, out));
    }

    void add(const Curve& leg)
    {
        legsFrom_.insert({cornerAt(leg.from), legs_.size()});
        legs_.push_back(leg);
    }

    [[nodiscard]] std::size_t leftmostAfter(std::size_t leg) const
    {
        const auto [begin, end] = legsFrom_.equal_range(cornerAt(legs_[leg].to));
        const auto turnOf = [&](const auto& entry) {
            return turnBetween(wayAlong(legs_[leg], 1), wayAlong(legs_[entry.second], 0));
        };
        return std::min_element(begin, end,
                                [&](const auto& a, const auto& b) { return turnOf(a) < turnOf(b); })
            ->second;
    }

    void addArc(const Curve& leg, std::vector<Point>& outline) const
    {
        const double length = leg.pivot ? std::abs(leg.sweep()) * distanceBetween(leg.from, *leg.pivot) : 0;
        const int steps = static_cast<int>(length / stepOnArcs);
        for (int step = 1; step < steps; ++step) {
            // Its ends may lie inside a wall that meets it.
            if (const double share = 1.0 * step / steps; std::min(share, 1 - share) * length > 1.5 * reach_)
                outline.push_back(leg.pointAt(share) + leftOf(wayAlong(leg, share)) * reach_);
        }
    }

    void addCorner(Point corner, Point in, Point out, std::vector<Point>& outline) const
    {
        const double turn = turnBetween(in, out);
        if (turn > hair * 1000 && isRounded_) {
            const int steps = static_cast<int>(std::ceil(turn / (std::numbers::pi / 12)));
            for (int step = 0; step <= steps; ++step)
                outline.push_back(corner + (leftOf(in) * std::cos(turn * step / steps) +
                                            in * std::sin(turn * step / steps)) *
                                               reach_);
        } else if (turn == std::numbers::pi) {
            outline.insert(outline.end(),
                           {corner + (in + leftOf(in)) * reach_, corner + (in - leftOf(in)) * reach_});
        } else if (std::abs(turn) > hair * 1000 || isRounded_) {
            outline.push_back(corner + (leftOf(in) + leftOf(out)) * (reach_ / (1 + dot(in, out))));
        }
    }

    double reach_;
    bool isRounded_;
    std::vector<Curve> legs_;
    std::multimap<Corner, std::size_t> legsFrom_;
};

} // namespace

std::vector<std::vector<Point>> wallOutlines(const AnyMaze& maze, double thickness, bool isRounded)
{
    return Outliner(maze, thickness, isRounded || !maze.tiling().isSquare()).outlines();
}

} // namespace mazewright
