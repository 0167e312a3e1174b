#include "ui/paint/board_view.h"

#include "core/check/analysis.h"
#include "core/generate/hidden_picture.h"
#include "core/legend/symbols.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/item_painter.h"
#include "ui/paint/key_route_painter.h"
#include "ui/paint/shapes.h"

#include <utility>

namespace mazewright {
namespace {

/// Shapes look better, and pixels are faster once there are thousands of cells in view.
bool drawsShapes(const BoardView& view, double scale)
{
    // Slanted and curved walls cost several times what upright ones do.
    const bool isSquare = view.tiling().isSquare();
    const double largeCell = isSquare ? 14 : 32;
    constexpr double smallCell = 6;
    // An export of them may take a second, though.
    const std::int64_t fewCells = isSquare ? 5000 : view.medium == Medium::Editor ? 2000 : 40'000;
    // An image can take the time that corridors need, however many there are.
    const bool needsCorridors = view.medium == Medium::Image && view.hasCorridorLook() && scale >= smallCell;
    return view.medium == Medium::Vector || needsCorridors || scale >= largeCell ||
           (scale >= smallCell && view.tiling().roomCount() <= fewCells);
}

void paintDeadEnds(QPainter& painter, const BoardView& view, const QRectF& exposed)
{
    constexpr double arm = 0.15;
    QList<QLineF> crosses;
    for (const Cell cell : view.tiling().roomsIn(boxOf(exposed))) {
        if ((static_cast<unsigned>((*view.tint.shades)[cell]) & Shade::deadEnd) == 0)
            continue;
        const QPointF centre = centreOf(cell, view.tiling());
        crosses.append({centre - QPointF(arm, arm), centre + QPointF(arm, arm)});
        crosses.append({centre - QPointF(arm, -arm), centre + QPointF(arm, -arm)});
    }
    // Smoothing a thousand small crosses would take most of a frame.
    constexpr qsizetype fewLines = 300;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, crosses.size() <= fewLines);
    painter.setPen(QPen(view.theme.wall, arm / 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(crosses);
}

/// Paints the rooms of the path in its colour, in place of a line through them.
void paintWithFilledPath(QPainter& painter, BoardView view, const QRectF& exposed)
{
    const Grid<Code> parts = partsOfAnswer(asMaze(view.design), std::exchange(view.path, {}));
    const auto tinted = [&view](double share) {
        const QColor paper = view.theme.floor.alpha() == 255 ? view.theme.floor : QColor(Qt::white);
        // Paler where walls must stay easy to edit.
        return mixed(paper, view.theme.solution, view.medium == Medium::Editor ? share / 2 : share).rgb();
    };
    view.tint = {&parts};
    view.tint.palette[static_cast<std::size_t>(AnswerPart::picture)] = tinted(1);
    view.tint.palette[static_cast<std::size_t>(AnswerPart::link)] = tinted(0.35);
    paintBoard(painter, view, exposed);
}

QColor colourOfDistance(unsigned distance, const Theme& theme)
{
    const double heat = 2.0 * (distance - 1.0) / (Shade::distanceMask - 1);
    return heat < 1 ? mixed(theme.nearHeat, theme.midHeat, heat)
                    : mixed(theme.midHeat, theme.farHeat, heat - 1);
}

/// That of the door, and deeper for each further key of its kind.
QColor colourOfStage(const KeyStage& stage, const BoardView& view)
{
    if (!stage.door)
        return mixed(view.theme.floor, view.theme.wall, 0.6);
    return mixed(view.theme.floor, colourOfItem(symbolOf(asLevel(view.design).dialect(), *stage.door)),
                 0.3 + 0.18 * (stage.earlierOfKind % 3));
}

} // namespace

Tint Tint::ofAnalysis(const Analysis& analysis, const BoardView& view)
{
    const Theme& theme = view.theme;
    Tint tint{&analysis.shades, {}, true};
    for (unsigned shade = 1; shade < tint.palette.size(); ++shade) {
        const unsigned step = shade & Shade::distanceMask;
        const QColor floor = step == 0 ? theme.floor
                             : step <= analysis.keyStages.size()
                                 ? colourOfStage(analysis.keyStages[step - 1], view)
                                 : colourOfDistance(step, theme);
        tint.palette[shade] = (shade < Shade::deadEnd ? floor : mixed(floor, theme.goal, 0.25)).rgb();
    }
    return tint;
}

void paintBoard(QPainter& painter, const BoardView& view, const QRectF& exposed)
{
    const Maze* shown = mazeIn(view.design);
    if (shown != nullptr && shown->fillsAnswer() && !view.path.empty() && view.tint.shades == nullptr) {
        paintWithFilledPath(painter, view, exposed);
        return;
    }
    const PainterScope scope(painter);
    const bool isSquare = view.tiling().isSquare();
    const Rect cells = cellsUnder(exposed).grown(1).intersected(view.board().bounds());
    if (!drawsShapes(view, pixelsPerCell(painter))) {
        isSquare ? paintPixels(painter, view, exposed)
                 : paintTiledPixels(painter, asMaze(view.design), view, exposed);
        // In smaller rooms even walls are only a shade.
        if (view.hasCorridorLook() && pixelsPerCell(painter) >= 3)
            paintSmallBridges(painter, asMaze(view.design), view, cells);
        return;
    }
    if (isSquare && cells.empty())
        return;
    match(
        view.design, [&](const Level& level) { paintLevelShapes(painter, level, view, cells); },
        [&](const Maze& maze) {
            isSquare ? paintMazeShapes(painter, maze, view, cells)
                     : paintTiledShapes(painter, maze, view, exposed);
        });

    painter.setRenderHint(QPainter::Antialiasing);
    if (view.tint.marksDeadEnds)
        paintDeadEnds(painter, view, exposed);
    if (!view.path.empty() && hasDoors(view.design))
        paintKeyRoute(painter, view.path, view, exposed, view.theme.solution);
    else
        paintRoute(painter, view.path, view.tiling(), exposed, view.theme.solution, pathWeight,
                   view.board().markers().bridges);
}

} // namespace mazewright
