#include "ui/output/run_frames.h"

#include "ui/paint/code_painter.h"
#include "ui/paint/colour_key.h"
#include "ui/paint/rulers.h"
#include "ui/paint/run_painter.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>

namespace mazewright {

RunFrames::RunFrames(DesignView design, const Player& player, std::int64_t steps, const FrameOptions& options)
    : design_(design), steps_(steps), language_(options.language)
{
    constexpr int lettersDown = 34;
    font_.setPixelSize(options.size / lettersDown);
    const QFontMetrics metrics(font_);
    const int pad = metrics.height();

    const QMargins rulers = marginsOfRulers(player.tiling(), metrics);
    const auto [width, height] = player.tiling().extent().high;
    const int inner = options.size - 2 * pad;
    const double fitting = std::min((inner - rulers.left()) / width, (inner - rulers.top()) / height);
    scale_ = fitting >= 2 ? std::min(std::floor(fitting), options.size / 6.0) : fitting;
    const int boardWidth = qRound(width * scale_);
    board_ = {(options.size + rulers.left() - boardWidth) / 2, pad + rulers.top(), boardWidth,
              qRound(height * scale_)};
    key_ = {pad, board_.bottom() + pad, inner, heightOfKey(keyOf(player, Theme::print()), metrics, inner)};
    constexpr int captionLines = 4;
    caption_ = {pad, key_.bottom() + pad / 2, inner, captionLines * metrics.lineSpacing()};
    size_ = {options.size, caption_.bottom() + pad / 2};

    if (options.withStack && player.algorithm().workingSet != WorkingSet::None) {
        const NamedValue longest = longestEntryOf(player);
        const int entryWidth = metrics.horizontalAdvance(longest.name + longest.value) + 2 * pad;
        list_ = {
            size_.width(), pad,
            std::max(entryWidth, metrics.horizontalAdvance(titleOf(player.algorithm().workingSet)) + pad),
            size_.height() - 2 * pad};
        size_.rwidth() += list_.width() + pad;
    }
    if (options.withCode && !player.algorithm().pseudocode.empty()) {
        code_ = {QPoint(size_.width(), pad), sizeOfCode(codeOf(player, language_), metrics)};
        size_ = {code_.right() + pad, std::max(size_.height(), code_.bottom() + pad)};
    }
}

QImage RunFrames::frameOf(const Player& player, const Verdict* proof) const
{
    const Theme& theme = Theme::print();
    const RunNotes notes(player);
    QImage frame(size_, QImage::Format_RGB32);
    frame.fill(theme.floor);
    QPainter painter(&frame);
    painter.setFont(font_);

    paintMaze(painter, player, notes, proof);
    paintKey(painter, key_, keyOf(player, theme), theme);
    painter.setPen(theme.wall);
    painter.drawText(caption_, Qt::TextWordWrap,
                     QCoreApplication::translate("frames", "Step %L1 of %L2. %3")
                         .arg(player.step())
                         .arg(steps_)
                         .arg(commentaryOn(player)));
    if (!list_.isNull())
        paintList(painter, player, notes);
    if (!code_.isNull())
        paintCode(painter, code_, codeOf(player, language_), theme);
    painter.end();
    return frame;
}

void RunFrames::paintMaze(QPainter& painter, const Player& player, const RunNotes& notes,
                          const Verdict* proof) const
{
    BoardView view(design_, Theme::print());
    view.medium = Medium::Image;
    showRun(view, player, notes);

    const PainterScope scope(painter);
    painter.translate(board_.topLeft());
    painter.scale(scale_, scale_);
    const QRectF board = toQt(view.tiling().extent());
    paintBoard(painter, view, board.adjusted(-1, -1, 1, 1));
    paintRun(painter, view, player, notes, board);
    if (proof != nullptr)
        paintProof(painter, *proof, view.tiling(), view.theme, board);
    paintRulers(painter, player.tiling(),
                painter.worldTransform().inverted().mapRect(QRectF(painter.window())), player.current(),
                view.theme);
}

void RunFrames::paintList(QPainter& painter, const Player& player, const RunNotes& notes) const
{
    const Theme& theme = Theme::print();
    const int pitch = painter.fontMetrics().height() * 6 / 5;
    const int rankWidth = painter.fontMetrics().horizontalAdvance(longestEntryOf(player).name) + pitch / 4;
    QRect row(list_.topLeft(), QSize(list_.width(), pitch));
    painter.fillRect(row, theme.listed);
    painter.drawText(row, Qt::AlignCenter, titleOf(player.algorithm().workingSet));

    const auto room = static_cast<std::size_t>(list_.height() / pitch - 1);
    const std::size_t shown = player.depth() > room ? room - 1 : player.depth();
    for (std::size_t number = 0; number < shown; ++number) {
        row.translate(0, pitch);
        const NamedValue entry = listEntryOf(player, notes, number);
        painter.drawText(QRect(row.topLeft(), QSize(rankWidth, pitch)), Qt::AlignRight | Qt::AlignVCenter,
                         entry.name);
        painter.drawText(row.adjusted(rankWidth + pitch / 2, 0, 0, 0), Qt::AlignVCenter, entry.value);
    }
    if (shown < player.depth())
        painter.drawText(row.translated(0, pitch), Qt::AlignCenter,
                         QCoreApplication::translate("frames", "and %L1 more").arg(player.depth() - shown));
}

ExcerptFrames::ExcerptFrames(DesignView design, const RunExcerpt& run, const FrameOptions& options)
    : steps_(std::max(run.steps, run.rival ? run.rival->steps : 0)),
      frames_(design, Player(run.recording), run.steps, options),
      options_(options)
{
    if (run.rival)
        rivalFrames_.emplace(design, rival_.emplace(run.rival), run.rival->steps, options);
}

QImage ExcerptFrames::frameOf(const Player& first, std::int64_t step)
{
    if (!rival_ || !rivalFrames_)
        return frames_.frameOf(first);
    rival_->seek(step);
    QFont font;
    font.setPixelSize(options_.size / 24);
    font.setBold(true);
    const int heading = QFontMetrics(font).height() * 3 / 2;
    // With its code each is wide enough by itself.
    const QPoint second =
        options_.withCode ? QPoint(0, frames_.size().height() + heading) : QPoint(frames_.size().width(), 0);
    const QRect both = QRect({}, frames_.size()) | QRect(second, rivalFrames_->size());
    QImage frame(both.size() + QSize(0, heading), QImage::Format_RGB32);
    frame.fill(Theme::print().floor);
    QPainter painter(&frame);
    painter.setFont(font);
    painter.setPen(Theme::print().wall);
    const auto paint = [&](QPoint corner, const RunFrames& frames, const Player& player) {
        painter.drawText(QRect(corner, QSize(options_.size, heading)), Qt::AlignHCenter | Qt::AlignBottom,
                         toQt(player.algorithm().title));
        painter.drawImage(corner + QPoint(0, heading), frames.frameOf(player));
    };
    paint({}, frames_, first);
    paint(second, *rivalFrames_, *rival_);
    painter.end();
    return frame;
}

} // namespace mazewright
