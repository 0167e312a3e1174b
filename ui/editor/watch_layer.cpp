#include "ui/editor/watch_layer.h"

#include "ui/editor/editor.h"
#include "ui/paint/rulers.h"
#include "ui/paint/run_painter.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

namespace mazewright {
namespace {

/// How far to the right a rival's board lies. The gap holds its row numbers.
double rivalOffset(const Tiling& tiling)
{
    const double width = tiling.extent().high.x;
    return width + std::ceil(width / 7);
}

int captionHeight(const QFontMetrics& metrics)
{
    return metrics.lineSpacing() * 5 / 2;
}

/// The algorithm's name and counters, above its board.
void paintCaption(QPainter& painter, const Player& player, const Theme& theme)
{
    const PainterScope scope(painter);
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF board = painter.worldTransform().mapRect(toQt(player.tiling().extent()));
    painter.resetTransform();
    painter.setPen(theme.wall);
    const double top = board.top() - marginsOfRulers(player.tiling(), metrics).top() - captionHeight(metrics);
    const auto write = [&](int line, const QString& text) {
        painter.drawText(
            QRectF(board.left(), top + line * metrics.lineSpacing(), board.width(), metrics.height()),
            Qt::AlignCenter | Qt::TextDontClip, text);
    };

    const NamedValue counter = countersOf(player).first();
    write(1, Editor::tr("step %L1, %2 %3").arg(player.step()).arg(counter.name, counter.value));
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    write(0, toQt(player.algorithm().title));
}

RunStyle styleOf(const Watch& watch)
{
    if (watch.chooser() == Watch::Chooser::UserUnaided)
        return {watch.currentAt(), Sides()};
    return {watch.currentAt(), watch.isUserChoosing() ? std::optional(watch.openChoices()) : std::nullopt};
}

void paintRival(QPainter& painter, const Editor& editor, const Track& rival, const QRectF& exposed)
{
    const PainterScope scope(painter);
    const double offset = rivalOffset(rival.player.tiling());
    painter.translate(offset, 0);
    BoardView view(editor.document().design(), editor.theme());
    view.levelView = editor.levelView();
    showRun(view, rival.player, rival.notes);
    paintBoard(painter, view, exposed.translated(-offset, 0));
    paintRun(painter, view, rival.player, rival.notes, exposed.translated(-offset, 0));
    paintRulers(painter, view.tiling(), editor.canvas().visibleArea().translated(-offset, 0),
                rival.player.current(), view.theme);
    paintCaption(painter, rival.player, view.theme);
}

} // namespace

bool needsRulers(const Editor& editor)
{
    return editor.watch() != nullptr || std::ranges::any_of(editor.attachments(), &Attachment::needsRulers);
}

Canvas::Surroundings surroundingsOf(const Editor& editor)
{
    if (!needsRulers(editor))
        return {};
    const Tiling& tiling = editor.document().tiling();
    const QFontMetrics metrics = editor.canvas().fontMetrics();
    const QMargins rulers = marginsOfRulers(tiling, metrics);
    if (editor.watch() == nullptr || editor.watch()->rival() == nullptr)
        return {rulers};
    return {rulers + QMargins(0, captionHeight(metrics), 0, 0), rivalOffset(tiling)};
}

void paintWatchLayer(QPainter& painter, const Editor& editor, const BoardView& view, const QRectF& exposed)
{
    const Watch* watch = editor.watch();
    painter.setFont(editor.canvas().font());
    if (watch != nullptr)
        paintRun(painter, view, watch->player(), watch->track().notes, exposed, styleOf(*watch));
    for (const auto& attachment : editor.attachments())
        attachment->paintOverMarkers(painter, view, exposed);
    if (watch == nullptr)
        return;
    paintRulers(painter, view.tiling(), editor.canvas().visibleArea(), watch->player().current(), view.theme);
    if (watch->rival() != nullptr) {
        paintCaption(painter, watch->player(), view.theme);
        paintRival(painter, editor, *watch->rival(), exposed);
    }
}

} // namespace mazewright
