#include "core/notation/outline_text.h"

#include "core/model/design.h"
#include "core/model/words.h"
#include "core/tiling/smooth_tiling.h"

namespace mazewright {
namespace {

/// `grid` has the same addresses as the maze's own.
Maze movedOnto(std::shared_ptr<const Tiling> grid, const Maze& maze)
{
    Maze moved(std::move(grid));
    for (const Cell cell : maze.bounds())
        moved.setSolid(cell, maze.isSolid(cell));
    for (const Cell room : maze.bounds()) {
        for (const Side side : sidesOfRoom(maze, room)) {
            const Edge wall = maze.tiling().wallAt(room, side);
            moved.setOpen(wall, maze.isOpen(wall));
            moved.setLocked(wall, maze.isLocked(wall));
        }
    }
    moved.setMarkers(maze.markers());
    copyProperties(maze, moved);
    if (maze.origin())
        moved.setOrigin(maze.origin());
    return moved;
}

} // namespace

Maze plainMazeOf(const Maze& smooth)
{
    return movedOnto(makeTiling(smooth.tiling().kind(), smooth.size()), smooth);
}

std::vector<std::string> outlineFields(const Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    std::vector<std::string> lines;
    if (!tiling.isSmooth())
        return lines;
    lines.reserve(tiling.outlineRings().size() + 1);
    for (const Ring& ring : tiling.outlineRings()) {
        std::string& line = lines.emplace_back("outline:");
        for (const Point point : ring)
            line.append(" ").append(toText(point.x)).append(",").append(toText(point.y));
    }
    std::vector<std::string> filled;
    for (const Cell cell : maze.bounds()) {
        if (tiling.contains(cell) && maze.isSolid(cell))
            filled.push_back(fieldText(cell));
    }
    if (!filled.empty())
        lines.push_back(concat("filled: ", joined(filled, "; ")));
    return lines;
}

bool OutlineReader::read(Field& field, const Maze& plain)
{
    if (field.is("outline")) {
        readRing(field, plain);
    } else if (field.is("filled")) {
        while (field.hasMore())
            filled_.push_back(field.cell(plain));
    } else {
        return false;
    }
    return true;
}

void OutlineReader::readRing(Field& field, const Maze& plain)
{
    const auto coordinateUpTo = [&field](double edge) {
        // Rounding may have carried a point just over the edge.
        const double most = std::ceil(edge * SmoothLimits::stepsPerRoom) / SmoothLimits::stepsPerRoom;
        return [&field, most, expected = concat("a number from 0 to ", most)] {
            const auto value = field.number<double>(expected);
            if (std::isnan(value) || value < 0 || value > most)
                throw field.unexpected(expected);
            return std::round(std::abs(value) * SmoothLimits::stepsPerRoom) / SmoothLimits::stepsPerRoom;
        };
    };
    const auto readX = coordinateUpTo(plain.tiling().extent().high.x);
    const auto readY = coordinateUpTo(plain.tiling().extent().high.y);
    Ring& ring = rings_.emplace_back();
    while (field.hasMore() || ring.size() < 3) {
        const double x = readX();
        const Point point{x, readY()};
        if (!ring.empty() && point == ring.back())
            throw field.unexpected("a point unlike the one before");
        if (++pointCount_ > SmoothLimits::points)
            throw field.unexpected(concat("at most ", SmoothLimits::points, " points in all outlines"));
        ring.push_back(point);
    }
}

Maze OutlineReader::appliedTo(Maze plain) const
{
    if (rings_.empty() && filled_.empty())
        return plain;
    if (!plain.markers().bridges.empty())
        throw Error("a maze with an outline cannot have bridges");
    Maze shape = plain;
    for (const Cell cell : filled_)
        shape.setSolid(cell, false);
    return movedOnto(makeSmoothTiling(shape, rings_), plain);
}

} // namespace mazewright
