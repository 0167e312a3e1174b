#include "core/game/game_setup.h"
#include "core/model/words.h"
#include "core/solve/walker.h"
#include "ui/document/jobs.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/tools/tool.h"

namespace mazewright::walk_tool {
namespace {

class WalkTool : public Tool {
public:
    explicit WalkTool(ToolContext& context) : Tool(context) { prepare(); }

    /// A click heads towards the pointer, until a wall is in the way.
    void press(Pointer pointer) override
    {
        if (!isCurrent())
            prepare();
        if (!walker_)
            return;
        const Point target = tiling().centreOf(cellAt(pointer.at));
        const auto distanceFrom = [&](Cell room) { return distanceBetween(tiling().centreOf(room), target); };
        for (Cell here = walker_->position(); here == walker_->position() && !walker_->hasWon();) {
            const Side side = tiling().sideTowards(here, target);
            const Cell next = tiling().across(here, side);
            if (distanceFrom(next) >= distanceFrom(here))
                return;
            step(side);
            here = next;
        }
    }

    bool arrow(Direction way, Fork fork) override
    {
        if (!isCurrent())
            prepare();
        else if (walker_ && walker_->hasWon() && walker_->moves() > 0)
            restart();
        if (const auto side =
                walker_ ? sideForArrow(walker_->position(), walker_->openSides(), way, fork, tiling())
                        : std::nullopt)
            step(*side);
        return true;
    }

    bool cancel() override
    {
        const bool hadMoved = walker_ && walker_->moves() > 0;
        if (hadMoved)
            restart();
        return hadMoved;
    }

    void decorate(BoardView& view) const override
    {
        view.showsLocks = false; // A locked route is the answer.
        if (!walker_ || !isCurrent())
            return;
        view.eatenPellets = &walker_->eaten();
        if (!walker_->pelletsLeft())
            view.path = walker_->trail();
    }

    void paint(QPainter& painter, std::optional<Point>) const override
    {
        if (!walker_ || !isCurrent())
            return;
        const double radius = atLeast(painter, 0.36, 6);
        painter.setPen(QPen(context().theme().wall, radius / 6));
        painter.setBrush(context().theme().current);
        painter.drawEllipse(centreOf(walker_->position(), tiling()), radius, radius);
    }

private:
    [[nodiscard]] bool isCurrent() const { return revision_ == document().revision(); }

    void step(Side side)
    {
        if (const auto key = walker_.value().keyLackingAt(side))
            context().remark(tr("That door is locked, and you have no %1.").arg(toQt(*key)));
        if (!walker_->move(side))
            return;
        context().reveal(walker_->position());
        context().refresh();
        const qint64 moves = walker_->moves();
        if (walker_->hasWon())
            context().remark(tr("You did it! Moves: %L1. Press an arrow key to go again.").arg(moves));
        else if (const auto left = walker_->pelletsLeft())
            context().remark(tr("Moves: %L1. Pellets left: %L2.").arg(moves).arg(*left));
        else if (const std::vector<std::string> keys = walker_->keysInHand(); !keys.empty())
            context().remark(tr("Moves: %L1. In hand: %2.").arg(moves).arg(toQt(joined(keys, ", "))));
        else
            context().remark(tr("Moves: %L1.").arg(moves));
    }

    /// A large level takes a moment, during which the keys do nothing.
    void prepare()
    {
        revision_ = document().revision();
        walker_.reset();
        owner_ = std::make_unique<QObject>();
        context().jobs().start(
            {tr("Preparing to walk"), owner_.get(),
             [this](const std::exception& error) { context().remark(describe(error)); }},
            [design = document().snapshot()](Progress progress) {
                return Walker(*design, routeOfPlayer(*design), progress);
            },
            [this](Walker walker) {
                walker_ = std::move(walker);
                context().refresh();
            });
    }

    void restart()
    {
        walker_.value().restart();
        context().dismissRemark();
        context().refresh();
    }

    std::unique_ptr<QObject> owner_; ///< Of the latest job, which ends with it.
    std::optional<Walker> walker_;
    quint64 revision_ = 0;
};

} // namespace

const ToolEntry entry{"walk",
                      QT_TRANSLATE_NOOP("Tool", "Walk"),
                      Qt::Key_K,
                      QT_TRANSLATE_NOOP("Tool", "Try it with the arrow keys. Esc goes back to the start."),
                      Suits::Everything,
                      makeTool<WalkTool>};

} // namespace mazewright::walk_tool
