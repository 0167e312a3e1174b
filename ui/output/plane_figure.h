#pragma once

#include <QPolygonF>

#include <memory>

namespace mazewright {

/// A part of the plane, in any number of pieces and with any holes. It is all that we use of GEOS. It is for
/// one thread, and throws Error where GEOS fails.
class PlaneFigure {
public:
    enum class Corners : std::uint8_t { Square, Round };

    /// What a pen of that width would cover.
    static PlaneFigure alongLines(const QList<QPolygonF>& lines, double width, Corners corners);

    [[nodiscard]] PlaneFigure united(const PlaneFigure& other) const;

    /// Its edges, each ending where it began. Those of a piece's holes come before its own, so that a cutter
    /// frees the piece last.
    [[nodiscard]] QList<QPolygonF> rings() const;

private:
    struct Shape;

    explicit PlaneFigure(std::shared_ptr<const Shape> shape) : shape_(std::move(shape)) {}

    std::shared_ptr<const Shape> shape_;
};

} // namespace mazewright
