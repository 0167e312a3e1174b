#pragma once

#include <QPolygonF>

#include <array>
#include <functional>
#include <memory>

namespace mazewright {

/// A part of the plane, in any number of pieces and with any holes. It is all that we use of GEOS. It is for
/// one thread, and throws Error where GEOS fails.
class PlaneFigure {
public:
    enum class Corners : std::uint8_t { Square, Round };
    using Triangle = std::array<QPoint, 3>;

    /// What a pen of that width would cover.
    static PlaneFigure alongLines(const QList<QPolygonF>& lines, double width, Corners corners);
    /// What lies in any of the closed `rings`, or about `margin` from one.
    static PlaneFigure withinRings(const QList<QPolygonF>& rings, double margin);

    /// Moves the corners and crossings of the lines to whole numbers, and gives each face that they then
    /// enclose as triangles. Triangles that touch along an edge share both its ends.
    static void forEachFaceBetween(const QList<QPolygonF>& lines,
                                   const std::function<void(const QList<Triangle>&)>& visit);

    [[nodiscard]] PlaneFigure united(const PlaneFigure& other) const;
    /// What a rubber band round it would enclose.
    [[nodiscard]] PlaneFigure hull() const;

    [[nodiscard]] int pieceCount() const;
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] bool contains(QPointF point) const;

    /// Its edges, each ending where it began. Those of a piece's holes come before its own, so that a cutter
    /// frees the piece last.
    [[nodiscard]] QList<QPolygonF> rings() const;

private:
    struct Shape;

    explicit PlaneFigure(std::shared_ptr<const Shape> shape) : shape_(std::move(shape)) {}

    std::shared_ptr<const Shape> shape_;
};

} // namespace mazewright
