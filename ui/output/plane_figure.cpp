#include "ui/output/plane_figure.h"

#include <mazewright/error.h>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <string>
#include <vector>

namespace mazewright {

/// GEOS tells its context why a call has failed.
class GeosContext {
public:
    GeosContext() : handle_(GEOS_init_r())
    {
        GEOSContext_setErrorMessageHandler_r(
            handle_, [](const char* message, void* kept) { *static_cast<std::string*>(kept) = message; },
            &failure_);
    }
    ~GeosContext() { GEOS_finish_r(handle_); }
    Q_DISABLE_COPY_MOVE(GeosContext)

    [[nodiscard]] GEOSContextHandle_t handle() const { return handle_; }

    template <class Result>
    Result* checked(Result* result) const
    {
        if (result == nullptr)
            throw Error("the outlines could not be worked out: " + failure_);
        return result;
    }

private:
    GEOSContextHandle_t handle_;
    std::string failure_;
};

namespace {

QPolygonF pointsOfRing(const GeosContext& geos, const GEOSGeometry* ring)
{
    const GEOSCoordSequence* sequence = geos.checked(GEOSGeom_getCoordSeq_r(geos.handle(), ring));
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(geos.handle(), sequence, &count);
    QPolygonF points(count);
    for (unsigned point = 0; point < count; ++point)
        GEOSCoordSeq_getXY_r(geos.handle(), sequence, point, &points[point].rx(), &points[point].ry());
    return points;
}

GEOSCoordSequence* sequenceOf(const GeosContext& geos, const QPolygonF& points)
{
    const auto count = static_cast<unsigned>(points.size());
    GEOSCoordSequence* sequence = geos.checked(GEOSCoordSeq_create_r(geos.handle(), count, 2));
    for (unsigned point = 0; point < count; ++point)
        GEOSCoordSeq_setXY_r(geos.handle(), sequence, point, points[point].x(), points[point].y());
    return sequence;
}

GEOSGeometry* linesThrough(const GeosContext& geos, const QList<QPolygonF>& lines)
{
    std::vector<GEOSGeometry*> parts;
    for (const QPolygonF& line : lines)
        parts.push_back(geos.checked(GEOSGeom_createLineString_r(geos.handle(), sequenceOf(geos, line))));
    return GEOSGeom_createCollection_r(geos.handle(), GEOS_MULTILINESTRING, parts.data(),
                                       static_cast<unsigned>(parts.size()));
}

/// For each hole in one of the faces, a line across that face through two corners of the hole.
QList<QPolygonF> cutsThroughHoles(const GeosContext& geos, const GEOSGeometry* faces)
{
    QList<QPolygonF> cuts;
    for (int number = 0; number < GEOSGetNumGeometries_r(geos.handle(), faces); ++number) {
        const GEOSGeometry* face = geos.checked(GEOSGetGeometryN_r(geos.handle(), faces, number));
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos.handle(), face); ++hole) {
            const QRectF box =
                pointsOfRing(geos, geos.checked(GEOSGetExteriorRing_r(geos.handle(), face))).boundingRect();
            const QPolygonF ring =
                pointsOfRing(geos, geos.checked(GEOSGetInteriorRingN_r(geos.handle(), face, hole)));
            const QLineF chord(ring.front(), ring[ring.size() / 2]);
            const double reach = (box.width() + box.height()) / chord.length();
            cuts << QPolygonF{chord.pointAt(-reach), chord.p1(), chord.p2(), chord.pointAt(1 + reach)};
        }
    }
    return cuts;
}

constexpr double mitreLimit = 2; // A right angle needs 1.42.

} // namespace

struct PlaneFigure::Shape {
    /// Takes over a call's result.
    Shape(std::shared_ptr<const GeosContext> context, GEOSGeometry* result)
        : geos(std::move(context)), geometry(geos->checked(result))
    {
    }
    ~Shape()
    {
        if (index != nullptr)
            GEOSPreparedGeom_destroy_r(geos->handle(), index);
        GEOSGeom_destroy_r(geos->handle(), geometry);
    }
    Q_DISABLE_COPY_MOVE(Shape)

    std::shared_ptr<const GeosContext> geos;
    GEOSGeometry* geometry;
    mutable const GEOSPreparedGeometry* index = nullptr; ///< Made when contains() first needs it.
};

PlaneFigure PlaneFigure::alongLines(const QList<QPolygonF>& lines, double width, Corners corners)
{
    const auto geos = std::make_shared<GeosContext>();
    const Shape all(geos, linesThrough(*geos, lines));
    constexpr int stepsInQuarterCircle = 6;
    const bool isRound = corners == Corners::Round;
    return PlaneFigure(std::make_shared<Shape>(
        geos, GEOSBufferWithStyle_r(geos->handle(), all.geometry, width / 2, stepsInQuarterCircle,
                                    isRound ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_SQUARE,
                                    isRound ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE, mitreLimit)));
}

PlaneFigure PlaneFigure::withinRings(const QList<QPolygonF>& rings, double margin)
{
    const auto geos = std::make_shared<GeosContext>();
    std::vector<GEOSGeometry*> parts;
    for (const QPolygonF& ring : rings) {
        constexpr int leastPoints = 4; // A triangle, with its first corner again.
        if (ring.size() < leastPoints)
            continue;
        QPolygonF closed = ring;
        closed.back() = closed.front(); // To the last bit, which Qt does not see to.
        GEOSGeometry* edge =
            geos->checked(GEOSGeom_createLinearRing_r(geos->handle(), sequenceOf(*geos, closed)));
        const Shape inside(geos, GEOSGeom_createPolygon_r(geos->handle(), edge, nullptr, 0));
        parts.push_back(geos->checked(GEOSBufferWithStyle_r(
            geos->handle(), inside.geometry, margin, 1, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_MITRE, mitreLimit)));
    }
    const Shape all(geos, GEOSGeom_createCollection_r(geos->handle(), GEOS_GEOMETRYCOLLECTION, parts.data(),
                                                      static_cast<unsigned>(parts.size())));
    return PlaneFigure(std::make_shared<Shape>(geos, GEOSUnaryUnion_r(geos->handle(), all.geometry)));
}

void PlaneFigure::forEachFaceBetween(const QList<QPolygonF>& lines,
                                     const std::function<void(const QList<Triangle>&)>& visit)
{
    const auto geos = std::make_shared<GeosContext>();
    const auto facesBetween = [&geos](const QList<QPolygonF>& edges) {
        const Shape all(geos, linesThrough(*geos, edges));
        const Shape joined(geos, GEOSUnaryUnionPrec_r(geos->handle(), all.geometry, 1));
        return std::make_unique<Shape>(geos, GEOSPolygonize_r(geos->handle(), &joined.geometry, 1));
    };
    auto faces = facesBetween(lines);
    // GEOS 3.11 cannot make triangles of every face that has holes.
    if (const QList<QPolygonF> cuts = cutsThroughHoles(*geos, faces->geometry); !cuts.isEmpty())
        faces = facesBetween(lines + cuts);
    for (int number = 0; number < GEOSGetNumGeometries_r(geos->handle(), faces->geometry); ++number) {
        const GEOSGeometry* face = geos->checked(GEOSGetGeometryN_r(geos->handle(), faces->geometry, number));
        const PlaneFigure pieces(
            std::make_shared<Shape>(geos, GEOSConstrainedDelaunayTriangulation_r(geos->handle(), face)));
        QList<Triangle> triangles;
        for (const QPolygonF& ring : pieces.rings())
            triangles << Triangle{ring[0].toPoint(), ring[1].toPoint(), ring[2].toPoint()};
        if (!triangles.isEmpty())
            visit(triangles);
    }
}

PlaneFigure PlaneFigure::united(const PlaneFigure& other) const
{
    return PlaneFigure(std::make_shared<Shape>(
        shape_->geos, GEOSUnion_r(shape_->geos->handle(), shape_->geometry, other.shape_->geometry)));
}

PlaneFigure PlaneFigure::hull() const
{
    return PlaneFigure(
        std::make_shared<Shape>(shape_->geos, GEOSConvexHull_r(shape_->geos->handle(), shape_->geometry)));
}

int PlaneFigure::pieceCount() const
{
    return GEOSGetNumGeometries_r(shape_->geos->handle(), shape_->geometry);
}

QRectF PlaneFigure::bounds() const
{
    QPointF low;
    QPointF high;
    GEOSGeom_getExtent_r(shape_->geos->handle(), shape_->geometry, &low.rx(), &low.ry(), &high.rx(),
                         &high.ry());
    return {low, high};
}

bool PlaneFigure::contains(QPointF point) const
{
    const GeosContext& geos = *shape_->geos;
    if (shape_->index == nullptr)
        shape_->index = geos.checked(GEOSPrepare_r(geos.handle(), shape_->geometry));
    const Shape place(shape_->geos, GEOSGeom_createPointFromXY_r(geos.handle(), point.x(), point.y()));
    return GEOSPreparedIntersects_r(geos.handle(), shape_->index, place.geometry) == 1;
}

QList<QPolygonF> PlaneFigure::rings() const
{
    const GeosContext& geos = *shape_->geos;
    QList<QPolygonF> rings;
    if (GEOSisEmpty_r(geos.handle(), shape_->geometry) != 0)
        return rings;
    for (int number = 0; number < GEOSGetNumGeometries_r(geos.handle(), shape_->geometry); ++number) {
        const GEOSGeometry* piece = geos.checked(GEOSGetGeometryN_r(geos.handle(), shape_->geometry, number));
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos.handle(), piece); ++hole)
            rings << pointsOfRing(geos, geos.checked(GEOSGetInteriorRingN_r(geos.handle(), piece, hole)));
        rings << pointsOfRing(geos, geos.checked(GEOSGetExteriorRing_r(geos.handle(), piece)));
    }
    return rings;
}

} // namespace mazewright
