// Seen from above, the solid is a map on which each place has no storey, one (the base) or two (a wall).
//
// We cut the whole map into triangles at once, so that neighbours share their corners whatever their height.
// Each gives a facet on top and one underneath. Where a triangle's neighbour is lower, each storey between
// them gets an upright side. That closes the skin, with no need to join one solid to another.
//
// Corners lie on a lattice that a float holds exactly, so writing the file merges none and flips no sliver.
// What can still go wrong is a pinch: two parts of a storey that touch in one point, where four facets would
// share an upright edge. We cover each with a speck of wall, and cut again.

#include "ui/output/solid_mesh.h"

#include <QSet>
#include <QTransform>

#include <cmath>

namespace mazewright {
namespace {

constexpr std::size_t storeyCount = 2;

struct Terrace {
    PlaneFigure::Triangle corners;
    std::size_t storeys = 0;
};

/// The edges round each storey, with the storey on their left.
using Brinks = std::array<QList<QLine>, storeyCount>;

/// In millimetres, and a power of two.
double latticeStepFor(const SolidSize& size)
{
    constexpr double stepsInWall = 512;   // Some two thousandths of a millimetre, which no printer shows.
    constexpr double mostSteps = 1 << 22; // Rounding down may double them, and a float holds 2^24.
    const double longest = std::max(size.plan.width(), size.plan.height());
    return std::ldexp(1.0, std::ilogb(std::max(size.wall / stepsInWall, longest / mostSteps)));
}

/// Lines that leave only small faces, and pass through every ring. Large faces and holes are slow to cut up.
QList<QPolygonF> cutsThrough(const QList<QPolygonF>& rings, QSizeF plan, double room)
{
    // A few dozen rooms to a tile, or more where a long maze would have over 32 tiles a side.
    const double tile = std::ceil(std::max({7.5 * room, plan.width() / 32, plan.height() / 32}));
    QList<QPolygonF> cuts;
    for (int number = 1; number * tile < plan.width(); ++number)
        cuts << QPolygonF{{number * tile, -1}, {number * tile, plan.height() + 1}};
    for (int number = 1; number * tile < plan.height(); ++number)
        cuts << QPolygonF{{-1, number * tile}, {plan.width() + 1, number * tile}};
    for (const QPolygonF& ring : rings) {
        const QRectF box = ring.boundingRect().adjusted(1, 1, -1, -1);
        const double left = std::floor(box.left() / tile) * tile;
        const double top = std::floor(box.top() / tile) * tile;
        if (box.right() <= left + tile && box.bottom() <= top + tile)
            cuts << QPolygonF{{left, box.center().y()}, {left + tile, box.center().y()}};
    }
    return cuts;
}

/// Positive if its corners run anticlockwise, with y upwards.
std::int64_t twiceAreaOf(const PlaneFigure::Triangle& corners)
{
    const QPoint first = corners[1] - corners[0];
    const QPoint second = corners[2] - corners[0];
    return std::int64_t{first.x()} * second.y() - std::int64_t{first.y()} * second.x();
}

/// Well away from its edges, which the lattice has moved.
QPointF placeWithin(const QList<PlaneFigure::Triangle>& face)
{
    const PlaneFigure::Triangle& largest =
        *std::ranges::max_element(face, {}, [](const auto& part) { return std::abs(twiceAreaOf(part)); });
    return QPointF(largest[0] + largest[1] + largest[2]) / 3;
}

std::vector<Terrace> terracesOf(const Footprint& footprint, const QTransform& toLattice, double room,
                                const QList<QRectF>& specks, Progress progress)
{
    QList<QPolygonF> lines;
    for (const QPolygonF& ring : footprint.walls.rings() + footprint.plate.rings())
        lines << toLattice.map(ring);
    for (const QRectF& speck : specks)
        lines << QPolygonF(speck);
    lines += cutsThrough(lines, toLattice.mapRect(footprint.plate.bounds()).size(), room);

    const QTransform toRooms = toLattice.inverted();
    std::vector<Terrace> terraces;
    PlaneFigure::forEachFaceBetween(lines, [&](const QList<PlaneFigure::Triangle>& face) {
        progress.checkCancelled();
        const QPointF place = placeWithin(face);
        const bool isWall =
            footprint.walls.contains(toRooms.map(place)) ||
            std::ranges::any_of(specks, [&](const QRectF& speck) { return speck.contains(place); });
        if (!isWall && !footprint.plate.contains(toRooms.map(place)))
            return;
        for (PlaneFigure::Triangle corners : face) {
            if (twiceAreaOf(corners) < 0)
                std::swap(corners[1], corners[2]);
            terraces.push_back({corners, isWall ? storeyCount : 1});
        }
    });
    return terraces;
}

Brinks brinksOf(const std::vector<Terrace>& terraces)
{
    QHash<std::pair<QPoint, QPoint>, std::size_t> storeysLeftOf;
    for (const auto& [corners, storeys] : terraces) {
        for (std::size_t corner = 0; corner < 3; ++corner)
            storeysLeftOf.insert({corners[corner], corners[(corner + 1) % 3]}, storeys);
    }
    Brinks brinks;
    for (const auto& [corners, storeys] : terraces) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const QLine edge(corners[corner], corners[(corner + 1) % 3]);
            for (std::size_t storey = storeysLeftOf.value({edge.p2(), edge.p1()}); storey < storeys; ++storey)
                brinks[storey] << edge;
        }
    }
    return brinks;
}

QList<QPoint> pinchesIn(const Brinks& brinks)
{
    QList<QPoint> pinches;
    for (const QList<QLine>& edges : brinks) {
        QSet<QPoint> starts;
        for (const QLine& edge : edges) {
            if (starts.contains(edge.p1()))
                pinches << edge.p1();
            starts << edge.p1();
        }
    }
    return pinches;
}

std::vector<Facet> skinOf(const std::vector<Terrace>& terraces, const Brinks& brinks, const SolidSize& size)
{
    const std::array heights{0.0, size.base, size.base + size.wallHeight};
    const auto at = [&heights, step = latticeStepFor(size)](QPoint place, std::size_t storeys) {
        return QVector3D(static_cast<float>(place.x() * step), static_cast<float>(place.y() * step),
                         static_cast<float>(heights[storeys]));
    };
    std::vector<Facet> facets;
    facets.reserve(2 * (terraces.size() + static_cast<std::size_t>(brinks[0].size() + brinks[1].size())));
    for (const auto& [corners, storeys] : terraces) {
        facets.push_back({at(corners[0], storeys), at(corners[1], storeys), at(corners[2], storeys)});
        facets.push_back({at(corners[0], 0), at(corners[2], 0), at(corners[1], 0)});
    }
    for (std::size_t storey = 0; storey < storeyCount; ++storey) {
        for (const QLine& edge : brinks[storey]) {
            facets.push_back({at(edge.p1(), storey), at(edge.p2(), storey), at(edge.p2(), storey + 1)});
            facets.push_back({at(edge.p1(), storey), at(edge.p2(), storey + 1), at(edge.p1(), storey + 1)});
        }
    }
    return facets;
}

} // namespace

std::vector<Facet> meshOf(const Footprint& footprint, const SolidSize& size, Progress progress)
{
    // By the plate as it is, since a round corner in steps falls a little short of the plan.
    const QRectF bounds = footprint.plate.bounds();
    const double room = size.plan.width() / bounds.width() / latticeStepFor(size);
    const QTransform toLattice =
        QTransform::fromScale(room, -room).translate(-bounds.left(), -bounds.bottom());

    constexpr int mostTries = 6; // A speck seldom makes a pinch of its own.
    constexpr int reach = 3;     // Of a speck, in steps: more than rounding to the lattice can undo.
    QList<QRectF> specks;
    for (int tries = 0; tries < mostTries; ++tries) {
        const std::vector<Terrace> terraces = terracesOf(footprint, toLattice, room, specks, progress);
        const Brinks brinks = brinksOf(terraces);
        const QList<QPoint> pinches = pinchesIn(brinks);
        if (pinches.isEmpty())
            return skinOf(terraces, brinks, size);
        for (const QPoint pinch : pinches)
            specks << QRectF(pinch - QPoint(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
    throw Error("walls of this weight only just touch, and make no sound solid; use another wall weight");
}

} // namespace mazewright
