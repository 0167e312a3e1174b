#include "ui/editor/board_scene.h"

#include "ui/editor/editor.h"
#include "ui/editor/input.h"
#include "ui/editor/watch_layer.h"
#include "ui/paint/key_route_painter.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/run_painter.h"
#include "ui/paint/shapes.h"

#include <QGraphicsItem>
#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QStyleOptionGraphicsItem>

namespace mazewright {
namespace {

class Layer : public QGraphicsItem {
public:
    using Paint = void (BoardScene::*)(QPainter&, const QRectF&) const;

    Layer(const BoardScene& owner, Paint painting) : owner_(owner), paint_(painting)
    {
        setFlag(ItemUsesExtendedStyleOption);
    }

    /// Past any board, since markers keep their size on the screen and stick out when it is small.
    [[nodiscard]] QRectF boundingRect() const override { return squareAt({}, 2.0 * Level::maxSide); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override
    {
        (owner_.*paint_)(*painter, option->exposedRect);
    }

private:
    const BoardScene& owner_;
    Paint paint_;
};

Pointer pointerOf(const QGraphicsSceneMouseEvent& event)
{
    return {{event.scenePos().x(), event.scenePos().y()}, event.modifiers().testFlag(Qt::ShiftModifier)};
}

} // namespace

BoardScene::BoardScene(Editor& editor, Input& input) : editor_(editor), input_(input)
{
    setItemIndexMethod(NoIndex);
    for (const Layer::Paint paint :
         {&BoardScene::paintGrid, &BoardScene::paintMarkerLayer, &BoardScene::paintWatch,
          &BoardScene::paintProblems, &BoardScene::paintPointer})
        addItem(new Layer(*this, paint));
    connect(&editor.document(), &Document::changed, this, &BoardScene::refresh);
    connect(&editor.analyst(), &Analyst::changed, this, &BoardScene::showAnalysis);
}

void BoardScene::refresh(std::optional<Rect> cells)
{
    if (!cells) {
        update();
        return;
    }
    constexpr double markerPoints = 24;
    const double margin = std::max(1.0, markerPoints / editor_.canvas().zoom());
    update(toQt(editor_.document().tiling().boxOf(*cells).grown(margin)));
}

void BoardScene::showAnalysis()
{
    const Analysis* analysis = editor_.analyst().result();
    const bool shows =
        analysis != nullptr && (editor_.preferences()->showsSolution || !analysis->shades.empty() ||
                                editor_.document().level() != nullptr);
    if (!std::exchange(showedAnalysis_, shows) && !shows)
        return;
    if (isSlowToPaint())
        editor_.canvas().renewGradually();
    else
        refresh();
}

bool BoardScene::isSlowToPaint() const
{
    // A square grid is painted within a frame at any size, and the others up to about so many rooms.
    constexpr std::int64_t manyRooms = 10'000;
    const Tiling& tiling = editor_.document().tiling();
    return !tiling.isSquare() && tiling.roomCount() > manyRooms && !editor_.underlay();
}

BoardView BoardScene::view() const
{
    BoardView view(editor_.document().design(), editor_.theme());
    view.levelView = editor_.levelView();
    view.showsTileGrid = editor_.preferences()->showsTileGrid;
    view.showsCorridors = editor_.preferences()->showsCorridors;
    view.hasRoundedWalls = editor_.preferences()->roundsCorridors;
    if (const Watch* watch = editor_.watch()) {
        showRun(view, watch->player(), watch->track().notes);
        return view;
    }
    if (const Analysis* analysis = editor_.analyst().result()) {
        if (isMaze(view.design) && view.board().markers().start && analysis->route.goals.size() == 1 &&
            !analysis->route.assumed)
            view.ends = &analysis->route;
        if (!analysis->shades.empty())
            view.tint = Tint::ofAnalysis(*analysis, view);
        if (editor_.preferences()->showsSolution)
            view.path = analysis->solution.path;
        // The usual blue would be lost among the blues of distance.
        if (editor_.preferences()->showsDistances)
            view.theme.solution = view.theme.goal;
    }
    for (const auto& attachment : editor_.attachments())
        attachment->decorate(view);
    input_.tool().decorate(view);
    return view;
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, editor_.theme().backdrop);
}

void BoardScene::paintGrid(QPainter& painter, const QRectF& exposed) const
{
    BoardView shown = view();
    if (const auto& underlay = editor_.underlay()) {
        painter.fillRect(toQt(shown.tiling().extent()), shown.theme.floor);
        const PainterScope scope(painter);
        painter.setOpacity(0.5);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(underlay->place.center());
        painter.rotate(underlay->tilt);
        painter.drawImage(underlay->place.translated(-underlay->place.center()), underlay->image);
        // Floor in the backdrop's colour is not painted.
        shown.theme.floor = shown.theme.backdrop;
    }
    if (!isSlowToPaint()) {
        paintBoard(painter, shown, exposed);
        return;
    }
    editor_.canvas().paintGradually(
        painter, shown.theme.backdrop,
        [&shown](QPainter& sharp, const QRectF& area) { paintBoard(sharp, shown, area); });
}

void BoardScene::paintMarkerLayer(QPainter& painter, const QRectF& exposed) const
{
    // A run paints those that matter to it, between its own layers.
    if (editor_.watch() != nullptr)
        return;
    const BoardView shown = view();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& attachment : editor_.attachments())
        attachment->paintUnderMarkers(painter, shown);
    paintMarkers(painter, shown, exposed);
}

void BoardScene::paintWatch(QPainter& painter, const QRectF& exposed) const
{
    paintWatchLayer(painter, editor_, view(), exposed);
}

void BoardScene::paintProblems(QPainter& painter, const QRectF& exposed) const
{
    const Analysis* analysis = editor_.analyst().result();
    if (analysis == nullptr || editor_.document().level() == nullptr || editor_.watch() != nullptr)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = Theme::dark().problem;
    for (const Problem& problem : analysis->problems) {
        if (!problem.place)
            continue;
        if (!problem.trail.empty() && hasDoors(editor_.document().design()))
            paintKeyRoute(painter, problem.trail, view(), exposed, colour);
        else
            paintRoute(painter, problem.trail, editor_.document().tiling(), exposed, colour, 0.2);
        painter.setPen(QPen(colour, atLeast(painter, 0.09, 1.5)));
        painter.setBrush(withAlpha(colour, 70));
        painter.drawEllipse(squareAt(centreOf(*problem.place), atLeast(painter, 0.42, 5)));
    }
}

void BoardScene::paintPointer(QPainter& painter, const QRectF&) const
{
    const Theme& theme = editor_.theme();
    painter.setRenderHint(QPainter::Antialiasing);
    const Tiling& tiling = editor_.document().tiling();
    if (const Mirror mirror = editor_.mirror(); mirror.any()) {
        const QRectF axes = toQt(tiling.extent().grown(0.4));
        painter.setPen(QPen(theme.portal, atLeast(painter, 0, 1.2), Qt::DashLine));
        if (mirror.leftRight)
            painter.drawLine(QLineF(axes.center().x(), axes.top(), axes.center().x(), axes.bottom()));
        if (mirror.topBottom)
            painter.drawLine(QLineF(axes.left(), axes.center().y(), axes.right(), axes.center().y()));
    }
    if (const auto selection = editor_.document().selection()) {
        const bool floats = editor_.document().floating() != nullptr;
        painter.fillRect(areaOf(*selection), withAlpha(theme.accent, floats ? 56 : 36));
        paintFrame(painter, *selection, theme.accent, floats ? Qt::SolidLine : Qt::DashLine);
    }
    if (const auto cell = editor_.spotlight())
        paintLitRoom(painter, *cell, tiling, theme.current);
    input_.paint(painter);
}

void BoardScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        input_.press(pointerOf(*event));
    event->accept();
}

void BoardScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    input_.move(pointerOf(*event));
}

void BoardScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    input_.release(pointerOf(*event));
}

void BoardScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        input_.doubleClick(pointerOf(*event));
    event->accept();
}

void BoardScene::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(input_.keyPress(*event));
}

void BoardScene::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        input_.endKeyDrag();
}

// Whatever took the focus also gets the release of the button.
void BoardScene::focusOutEvent(QFocusEvent* /*event*/)
{
    input_.endStroke();
}

} // namespace mazewright
