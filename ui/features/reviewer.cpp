#include "ui/features/reviewer.h"

#include "core/lesson/maze_verdict.h"
#include "core/model/bridges.h"
#include "ui/canvas/canvas.h"
#include "ui/editor/input.h"
#include "ui/paint/rulers.h"
#include "ui/paint/run_painter.h"

namespace mazewright {

Reviewer::Reviewer(Editor& editor) : editor_(editor)
{
    connect(&editor, &Editor::watchChanged, this, [this] { review_.reset(); });
    connect(&editor, &Editor::stateChanged, this, &Reviewer::renew);
    connect(&editor.document(), &Document::changed, this, &Reviewer::renew);
}

void Reviewer::setReview(std::optional<Review> review)
{
    review_ = std::move(review);
    revision_ = editor_.document().revision();
    editor_.announce();
}

void Reviewer::renew()
{
    const Document& document = editor_.document();
    if (!review_ || editor_.watch() != nullptr || revision_ == document.revision() ||
        editor_.input().isDown())
        return;
    const Maze* maze = document.maze();
    if (!review_->work && maze != nullptr && Analyst::isInstant(document) && countRooms(*maze) > 0 &&
        !hasBridges(*maze))
        setReview(Review{std::make_shared<const Marks>(Marks::of({}, verifyMaze(*maze)))});
    else
        setReview({});
}

void Reviewer::decorate(BoardView& view) const
{
    // The solution would run into the ways that prove the verdict.
    if (review_ && editor_.watch() == nullptr)
        view.path = {};
}

void Reviewer::paintOverMarkers(QPainter& painter, const BoardView& view, const QRectF& exposed) const
{
    const Watch* watch = editor_.watch();
    if (review_ && (watch == nullptr || !watch->canAdvance()))
        paintProof(painter, review_->marks->onAlgorithm, view.tiling(), view.theme, exposed);
    if (review_ && watch == nullptr)
        paintRulers(painter, view.tiling(), editor_.canvas().visibleArea(), review_->marks->onAlgorithm.room,
                    view.theme);
}

} // namespace mazewright
