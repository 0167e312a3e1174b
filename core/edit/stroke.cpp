#include "core/edit/stroke.h"

#include <cmath>

namespace mazewright {
namespace {

constexpr double reach = 0.3;

double offLine(double coordinate)
{
    return std::abs(coordinate - std::round(coordinate));
}

} // namespace

Cell cellAt(Point point)
{
    return {static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))};
}

std::optional<Wall> nearestWall(Point point, Size size)
{
    constexpr double margin = 0.5;
    if (point.x < -margin || point.y < -margin || point.x > size.cols + margin ||
        point.y > size.rows + margin)
        return std::nullopt;
    const Cell room = Rect::at({}, size).clamped(cellAt(point));
    const double across = point.x - room.col - 0.5;
    const double down = point.y - room.row - 0.5;
    if (std::abs(across) > std::abs(down))
        return Wall(room, across > 0 ? Direction::East : Direction::West);
    return Wall(room, down > 0 ? Direction::South : Direction::North);
}

std::optional<Wall> touchedWall(Point point, Size size)
{
    const bool onColumnLine = offLine(point.x) < reach;
    const bool onRowLine = offLine(point.y) < reach;
    const bool isPastEnd =
        onRowLine ? point.x < 0 || point.x > size.cols : point.y < 0 || point.y > size.rows;
    return onColumnLine == onRowLine || isPastEnd ? std::nullopt : nearestWall(point, size);
}

std::vector<Wall> wallsAlong(Point from, Point to, Size size)
{
    constexpr double samplesPerCell = 16;
    const int samples = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) * samplesPerCell);
    std::vector<Wall> walls;
    for (int sample = 0; sample <= samples; ++sample) {
        const double share = static_cast<double>(sample) / samples;
        const auto wall = touchedWall({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}, size);
        if (wall && (walls.empty() || walls.back() != *wall))
            walls.push_back(*wall);
    }
    return walls;
}

std::vector<Cell> cellsAlong(Cell from, Cell to)
{
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t cols = std::abs(to.col - from.col);
    std::vector<Cell> cells{from};
    for (std::int64_t down = 0, across = 0; down < rows || across < cols;) {
        if ((2 * across + 1) * rows < (2 * down + 1) * cols) {
            cells.push_back(cells.back().toward(to.col > from.col ? Direction::East : Direction::West));
            ++across;
        } else {
            cells.push_back(cells.back().toward(to.row > from.row ? Direction::South : Direction::North));
            ++down;
        }
    }
    return cells;
}

Point straightened(Point from, Point to)
{
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Point{to.x, from.y} : Point{from.x, to.y};
}

} // namespace mazewright
