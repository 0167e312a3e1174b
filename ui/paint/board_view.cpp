#include "ui/paint/board_view.h"

#include "core/check/analysis.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

/// Shapes look better, and pixels are faster once there are thousands of cells in view.
bool drawsShapes(const Picture& picture, double scale)
{
    // Slanted and curved walls cost several times what upright ones do.
    const double largeCell = picture.tiled != nullptr ? 32 : 14;
    constexpr double smallCell = 6;
    // An export of them may take a second, though.
    const std::int64_t fewCells = picture.tiled == nullptr           ? 5000
                                  : picture.medium == Medium::Editor ? 2000
                                                                     : 40'000;
    return picture.medium == Medium::Vector || scale >= largeCell ||
           (scale >= smallCell && picture.tiling().roomCount() <= fewCells);
}

void paintDeadEnds(QPainter& painter, const Picture& picture, const QRectF& exposed)
{
    constexpr double arm = 0.15;
    QList<QLineF> crosses;
    for (const Cell cell : picture.tiling().roomsIn(boxOf(exposed))) {
        if ((static_cast<unsigned>((*picture.tint.shades)[cell]) & Shade::deadEnd) == 0)
            continue;
        const QPointF centre = centreOf(cell, picture.tiling());
        crosses.append({centre - QPointF(arm, arm), centre + QPointF(arm, arm)});
        crosses.append({centre - QPointF(arm, -arm), centre + QPointF(arm, -arm)});
    }
    // Smoothing a thousand small crosses would take most of a frame.
    constexpr qsizetype fewLines = 300;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, crosses.size() <= fewLines);
    painter.setPen(QPen(picture.theme.goal, arm / 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(crosses);
}

} // namespace

Tint Tint::ofAnalysis(const Grid<Code>& shades, const Theme& theme)
{
    Tint tint{&shades, {}, true};
    for (unsigned shade = 1; shade < tint.palette.size(); ++shade) {
        const unsigned distance = shade & Shade::distanceMask;
        const double heat = 2.0 * (distance - 1.0) / (Shade::distanceMask - 1);
        const QColor floor = distance == 0 ? theme.floor
                             : heat < 1    ? mixed(theme.nearHeat, theme.midHeat, heat)
                                           : mixed(theme.midHeat, theme.farHeat, heat - 1);
        tint.palette[shade] = (shade < Shade::deadEnd ? floor : mixed(floor, theme.goal, 0.25)).rgb();
    }
    return tint;
}

void paintBoard(QPainter& painter, const Picture& picture, const QRectF& exposed)
{
    const PainterScope scope(painter);
    if (!drawsShapes(picture, pixelsPerCell(painter))) {
        (picture.tiled != nullptr ? paintTiledPixels : paintPixels)(painter, picture, exposed);
        return;
    }
    const Rect cells = cellsUnder(exposed).grown(1).intersected(picture.board().bounds());
    if (picture.tiled != nullptr)
        paintTiledShapes(painter, picture, exposed);
    else if (cells.empty())
        return;
    else if (picture.maze != nullptr)
        paintMazeShapes(painter, picture, cells);
    else
        paintLevelShapes(painter, picture, cells);

    painter.setRenderHint(QPainter::Antialiasing);
    if (picture.tint.marksDeadEnds)
        paintDeadEnds(painter, picture, exposed);
    paintRoute(painter, picture.path, picture.tiling(), exposed, picture.theme.solution, pathWeight);
}

} // namespace mazewright
