#include "ui/output/solid_size.h"

#include "core/model/bridges.h"
#include "ui/output/narrowest_way.h"
#include "ui/paint/shapes.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct SolidWords {
    Q_DECLARE_TR_FUNCTIONS(SolidWords)
};

/// At 2.4 mm a room, about the least that a common nozzle prints, they fill a bed of 380 mm.
constexpr std::int64_t mostSolidRooms = 25'000;

/// A tenth for marbles that are larger than their name, and never less than two printed walls may bulge.
double clearanceFor(double marble)
{
    return std::max(0.5, marble / 10);
}

/// In rooms. A shape need not reach the edges of its grid.
QSizeF spanOfRooms(const Maze& maze)
{
    QRectF span;
    for (const Cell room : maze.bounds()) {
        if (maze.isRoom(room))
            span |= outlineOf(room, maze.tiling()).boundingRect();
    }
    return span.size();
}

} // namespace

const Maze& mazeForSolid(const Design& design)
{
    const Maze* maze = mazeIn(design);
    if (maze == nullptr)
        throw Error(SolidWords::tr("only a maze can be made a solid; this is a level").toStdString());
    if (hasBridges(design))
        throw Error(
            SolidWords::tr("a solid has one floor, so it cannot have bridges; generate it without them")
                .toStdString());
    std::int64_t rooms = 0;
    for (const Cell cell : maze->bounds()) {
        if (maze->isRoom(cell) && ++rooms > mostSolidRooms)
            throw Error(SolidWords::tr("a solid can have up to %L1 rooms; use a smaller maze")
                            .arg(mostSolidRooms)
                            .toStdString());
    }
    if (rooms == 0)
        throw Error(SolidWords::tr("this maze has no rooms to make a solid of").toStdString());
    return *maze;
}

SolidSize solidSizeOf(const Design& design, const SolidOptions& options, double wallWeight)
{
    const Maze& maze = mazeForSolid(design);
    const QSizeF span = spanOfRooms(maze) + QSizeF(wallWeight, wallWeight);
    const double gap = std::max(0.0, narrowestWayOf(maze) - wallWeight);
    if (options.marble && gap < hair)
        throw Error(SolidWords::tr("walls this heavy leave no way for a marble; use a lower wall weight")
                        .toStdString());
    const double room = options.marble ? (*options.marble + clearanceFor(*options.marble)) / gap
                                       : options.width / span.width();
    if (options.marble && span.width() * room > SolidOptions::greatestWidth)
        throw Error(SolidWords::tr("for that marble it would be %L1 mm wide, and the limit is %L2 mm; use a "
                                   "smaller marble, a lower wall weight or fewer rooms")
                        .arg(span.width() * room, 0, 'f', 0)
                        .arg(SolidOptions::greatestWidth)
                        .toStdString());
    // Well above the middle of a marble that fills the corridor, so that it stays in when the maze is tilted.
    const double usualHeight = std::max(1.0, std::round(0.75 * gap * room));
    return {.plan = span * room,
            .base = options.base,
            .wallHeight = options.wallHeight.value_or(usualHeight),
            .room = room,
            .wall = wallWeight * room,
            .corridor = gap * room};
}

QString sizeInWords(const SolidSize& size)
{
    return SolidWords::tr("it is %L1 mm wide, %L2 mm deep and %L3 mm high; walls are %L4 mm thick, and "
                          "corridors at least %L5 mm wide")
        .arg(size.plan.width(), 0, 'f', 1)
        .arg(size.plan.height(), 0, 'f', 1)
        .arg(size.base + size.wallHeight, 0, 'f', 1)
        .arg(size.wall, 0, 'f', 2)
        .arg(size.corridor, 0, 'f', 2);
}

} // namespace mazewright
