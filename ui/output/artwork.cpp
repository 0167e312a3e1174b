#include "ui/output/artwork.h"

#include "core/generate/hidden_picture.h"
#include "core/model/bridges.h"
#include "core/solve/solver.h"
#include "ui/output/wall_outlines.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"

#include <QtMath>

namespace mazewright {
namespace {

/// Of a maze that has markers.
std::optional<Route> markedEndsOf(const Design& design)
{
    if (!isMaze(design))
        return std::nullopt;
    const Markers markers = markersInEffect(design);
    return Route{markers.start, markers.goals};
}

void paintPictureInBlack(QPainter& painter, const Maze& maze, const std::vector<Cell>& way)
{
    const Grid<Code> parts = partsOfAnswer(maze, way);
    QList<QLineF> steps;
    for (std::size_t next = 1; next < way.size(); ++next) {
        if (parts[way[next - 1]] == AnswerPart::picture && parts[way[next]] == AnswerPart::picture &&
            maze.tiling().sideBetween(way[next - 1], way[next]))
            steps.append({centreOf(way[next - 1], maze.tiling()), centreOf(way[next], maze.tiling())});
    }
    // As wide as it can be with some white left between it and the walls.
    painter.setPen(roundPen(Qt::black, 0.68));
    painter.drawLines(steps);
}

} // namespace

QRectF frameOf(const Design& design, bool withArrows, const EndPictures& pictures)
{
    QRectF frame = toQt(tilingOf(design).extent().grown(0.5));
    const std::optional<Route> ends = withArrows ? markedEndsOf(design) : std::nullopt;
    if (!ends)
        return frame;
    for (const Entrance& entrance : entrancesOf(asMaze(design), *ends, arrowLengthFor(design, pictures))) {
        // By whole rooms, so that walls stay on whole pixels.
        const QRectF arrow = squareAt(entrance.arrow.center(), entrance.arrow.length() * 0.55);
        const auto more = [](double overhang) { return std::max(0.0, std::ceil(overhang)); };
        frame += QMarginsF(more(frame.left() - arrow.left()), more(frame.top() - arrow.top()),
                           more(arrow.right() - frame.right()), more(arrow.bottom() - frame.bottom()));
    }
    for (const PlacedPicture& picture : placePictures(design, pictures))
        frame |= picture.area;
    return frame;
}

double finestLineOf(const Design& design, double wallWeight, bool withAnswer)
{
    const double wall = match(
        design, [wallWeight](const Maze&) { return wallWeight; },
        [](const Level& level) { return level.dialect().wallPictures ? spriteWeight : 1.0; });
    return withAnswer ? std::min(wall, pathWeight) : wall;
}

Artwork::Artwork(const Design& design, const Look& look, Solving solving, Progress progress)
    : design_(design),
      look_(look),
      progress_(progress),
      ends_(markedEndsOf(design)),
      pictures_(look.markers ? placePictures(design, look.pictures) : QList<PlacedPicture>()),
      frame_(frameOf(design, look.markers, look.pictures))
{
    for (const PlacedPicture& picture : pictures_) {
        if (picture.room && picture.room == ends_.value().start)
            ends_->start.reset();
        else if (picture.room)
            std::erase(ends_.value().goals, *picture.room);
    }
    look_.isBlackOnly = look.isBlackOnly && isMaze(design);
    if (look_.isBlackOnly) {
        look_.wall = look_.solution = Qt::black;
        look_.floor = Qt::white;
    }
    if (solving == Solving::Needed)
        solution_ = shortestWay(design, progress);
}

void Artwork::fitInto(QPainter& painter, const QRectF& target) const
{
    const double scale = std::min(target.width() / frame_.width(), target.height() / frame_.height());
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-frame_.center());
}

BoardView Artwork::viewFor(Medium medium) const
{
    BoardView view(design_, Theme::print());
    Theme& theme = view.theme;
    theme.wall = look_.wall;
    // A floor that shows through is painted once, under everything. Faint walls then fade into nothing.
    theme.floor = theme.solid = theme.backdrop = isOpaque() ? look_.floor : withAlpha(look_.wall, 0);
    theme.solution = look_.solution;
    if (look_.isBlackOnly || look_.hasBlackMarkers)
        theme.start = theme.goal = theme.portal = Qt::black;
    view.medium = medium;
    view.wallWeight = look_.wallWeight;
    view.hasRoundedWalls = look_.isRounded;
    view.showsCorridors = look_.showsCorridors;
    view.arrowLength = arrowLengthFor(design_, look_.pictures);
    view.showsItems = look_.markers;
    view.ends = ends_ ? &*ends_ : nullptr;
    return view;
}

void Artwork::paint(QPainter& painter, const QRectF& target, Medium medium, bool withAnswer,
                    double finestLine) const
{
    BoardView view = viewFor(medium);
    if (withAnswer && !look_.isBlackOnly)
        view.path = solution_;
    // A black answer would be lost among hatching.
    if (look_.isBlackOnly)
        view.gapFill = withAnswer && hasSolution() ? GapFill::Nothing : GapFill::Hatching;

    const PainterScope scope(painter);
    fitInto(painter, target);
    // White paper needs no paint, and a cutter would take the rectangle for a cut.
    if (look_.floor.alpha() > 0 && (medium != Medium::Vector || look_.floor != Qt::white))
        painter.fillRect(frame_, look_.floor);

    // An image is painted in bands, to report progress and keep memory small.
    const int bandRows = medium == Medium::Vector ? Level::maxSide + 2 : 128;
    const Point far = view.tiling().extent().high;
    for (int top = -1; top <= qCeil(far.y); top += bandRows) {
        progress_.report(top, qCeil(far.y));
        const PainterScope band(painter);
        const QRectF exposed(-1, top, far.x + 2, bandRows);
        if (medium != Medium::Vector)
            painter.setClipRect(exposed);
        paintBoard(painter, view, exposed);
    }
    if (withAnswer && hasSolution() && isMaze(design_))
        paintRestOfAnswer(painter, finestLine * frame_.width() /
                                       frame_.size().scaled(target.size(), Qt::KeepAspectRatio).width());
    if (look_.markers)
        paintMarkers(painter, view, frame_, progress_);
    for (const PlacedPicture& picture : pictures_)
        picture.picture->paint(painter, picture.area);
}

/// Its two ends out through the entrances, and in black all of it. `finestLine` is in rooms.
void Artwork::paintRestOfAnswer(QPainter& painter, double finestLine) const
{
    const Tiling& tiling = tilingOf(design_);
    QPainterPath path;
    for (const Entrance& entrance : entrancesOf(asMaze(design_), {solution_.front(), {solution_.back()}})) {
        path.moveTo(centreOf(entrance.room, tiling));
        path.lineTo(entrance.door);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (!look_.isBlackOnly) {
        if (!path.isEmpty())
            painter.strokePath(path, roundPen(look_.solution, pathWeight));
        return;
    }

    const std::vector<Bridge>& bridges = boardOf(design_).markers().bridges;
    std::vector<Cell> beads{solution_.front()};
    for (std::size_t next = 1; next < solution_.size(); ++next) {
        const Cell from = solution_[next - 1];
        const Cell to = solution_[next];
        if (!passesUnder(bridges, to, from))
            beads.push_back(to);
        if (const auto side = tiling.sideBetween(from, to)) {
            const QPointF door = toQt(tiling.curveAt(from, *side).middle());
            path.moveTo(passesUnder(bridges, from, to) ? door : centreOf(from, tiling));
            path.lineTo(door);
            path.lineTo(passesUnder(bridges, to, from) ? door : centreOf(to, tiling));
        }
    }
    if (asMaze(design_).fillsAnswer()) {
        painter.strokePath(path, roundPen(Qt::black, pathWeight));
        paintPictureInBlack(painter, asMaze(design_), solution_);
        return;
    }
    // Outlines are thin beside a bold line, and beads would crowd a corridor.
    if (viewFor(Medium::Vector).hasCorridorLook()) {
        painter.strokePath(path, roundPen(Qt::black, 1.25 * pathWeight));
        return;
    }
    // Beads on a thread, which no wall looks like.
    painter.strokePath(path, roundPen(Qt::black, std::clamp(finestLine, pathWeight / 5, pathWeight)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Cell room : beads)
        painter.drawEllipse(squareAt(centreOf(room, tiling), pathWeight * 0.6));
}

void Artwork::paintOutlines(QPainter& painter, const QRectF& target) const
{
    const PainterScope scope(painter);
    fitInto(painter, target);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look_.wall, atLeast(painter, 0, 2)));
    painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& outline : wallOutlines(design_, look_.wallWeight, look_.isRounded, progress_)) {
        progress_.checkCancelled();
        painter.drawPolygon(outline);
    }
}

} // namespace mazewright
