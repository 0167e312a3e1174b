#include "ui/canvas/canvas.h"
#include "ui/editor/commands.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/features/game_link.h"
#include "ui/panels/panels.h"
#include "ui/widgets/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace mazewright {
namespace {

using namespace std::chrono_literals;

class StatusStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StatusStrip)

public:
    StatusStrip(Workspace& workspace, QAction* fit)
        : workspace_(workspace),
          place_(new QLabel),
          size_(new QLabel),
          facts_(new QLabel),
          work_(new QLabel),
          progress_(new QProgressBar),
          cancel_(new QToolButton),
          zoom_(new QToolButton)
    {
        place_->setFixedWidth(fontMetrics().horizontalAdvance(tr("row %1, col %2").arg(88888).arg(88888)));
        facts_->setObjectName("facts");
        facts_->setTextFormat(Qt::PlainText);
        size_->setTextFormat(Qt::PlainText);
        facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        work_->setTextFormat(Qt::PlainText);
        progress_->setFixedSize(140, fontMetrics().height());
        progress_->setTextVisible(false);
        cancel_->setObjectName("cancel-work");
        cancel_->setText(tr("Cancel"));
        zoom_->setObjectName("zoom");
        zoom_->setAutoRaise(true);
        zoom_->setFocusPolicy(Qt::NoFocus);
        zoom_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        zoom_->setIcon(fit->icon());
        zoom_->setToolTip(fit->toolTip());
        zoom_->setText(QStringLiteral("00.00%"));
        zoom_->setFixedWidth(zoom_->sizeHint().width());
        connect(zoom_, &QToolButton::clicked, fit, &QAction::trigger);
        setMinimumHeight(cancel_->sizeHint().height());

        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 0, 4, 0);
        layout->setSpacing(16);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{place_, size_, facts_, work_, progress_, cancel_, zoom_})
            layout->addWidget(widget, widget == facts_ ? 1 : 0);

        poll_.setInterval(100ms);
        connect(&poll_, &QTimer::timeout, this, &StatusStrip::showWork);
        connect(&workspace.jobs(), &Jobs::statusChanged, this, &StatusStrip::showWork);
        connect(cancel_, &QToolButton::clicked, this, [&workspace] { workspace.jobs().cancelLatest(); });
        connect(&workspace, &Workspace::stateChanged, this, &StatusStrip::showDocument);
        connect(&workspace, &Workspace::hovered, this, &StatusStrip::showPointer);
        showWork();
        showDocument();
    }

private:
    static QString factOf(const Solution& solution)
    {
        const auto moves = static_cast<int>(solution.length().value_or(0));
        switch (solution.outcome) {
        case Outcome::Solved:
            return tr("solution %Ln move(s)", nullptr, moves);
        case Outcome::SolvedRoughly:
            return tr("solution %L1 moves or fewer").arg(moves);
        case Outcome::LockedOut:
            return tr("the goal is locked out");
        case Outcome::Undecided:
            return tr("solution not known");
        default:
            return tr("no solution");
        }
    }

    static QString factsOf(const Editor& editor)
    {
        if (const Watch* watch = editor.watch()) {
            const QString title = toQt(watch->player().algorithm().title);
            const bool hasSeed = watch->carving() != nullptr && watch->chooser() == Watch::Chooser::Chance;
            return hasSeed ? tr("%1, seed %2").arg(title).arg(watch->carving()->options.seed) : title;
        }
        const Analysis* analysis = editor.analyst().result();
        if (analysis == nullptr)
            return tr("Counting…");
        const Survey& shape = analysis->survey;
        const bool isMaze = editor.document().maze() != nullptr;
        QStringList facts;
        if (analysis->halls > 0)
            facts << tr("%Ln hall(s)", nullptr, static_cast<int>(analysis->halls));
        else if (isMaze)
            facts << (shape.isPerfect() ? tr("Perfect maze") : tr("Not perfect"));
        facts << tr("%Ln dead end(s)", nullptr, static_cast<int>(shape.deadEnds))
              << tr("%Ln loop(s)", nullptr, static_cast<int>(shape.loops - analysis->openSquares));
        if (shape.unreachable > 0)
            facts << tr("%L1 unreachable").arg(shape.unreachable);
        if (!analysis->route.assumed || editor.preferences()->showsSolution)
            facts << factOf(analysis->solution);
        if (analysis->effort && shape.unreachable < shape.main.size &&
            !editor.attached<GameLink>().checksForGame()) {
            const std::array words{tr("easy"), tr("medium"), tr("hard")};
            const Challenge challenge{*analysis->effort, analysis->solution.length().value(),
                                      analysis->decoys.count};
            const Difficulty difficulty =
                difficultyOf(challenge, shape.main.size, editor.document().tiling().kind());
            facts << tr("effort %L1, %2")
                         .arg(*analysis->effort)
                         .arg(words[static_cast<std::size_t>(difficulty)])
                  << tr("%Ln decoy(s)", nullptr, static_cast<int>(analysis->decoys.count));
        }
        if (editor.attached<GameLink>().checksForGame() && analysis->problems.empty())
            facts << tr("ready for the game");
        return facts.join(QStringLiteral("  ·  "));
    }

    void showDocument()
    {
        const Editor& editor = workspace_.current();
        const Size size = editor.document().board().size();
        QString text = byKind(editor.document().design(), tr("%1 × %2 rooms"), tr("%1 × %2 tiles"))
                           .arg(size.rows)
                           .arg(size.cols);
        if (const Tiling& tiling = editor.document().tiling(); !tiling.kind().hasColumns)
            text = tr("%1, %L2 rooms").arg(toQt(sizeInWords(tiling))).arg(tiling.roomCount());
        if (const auto selection = editor.document().selection())
            text =
                tr("%1, %2 × %3 selected").arg(text).arg(selection->size().rows).arg(selection->size().cols);
        if (const Maze* maze = editor.document().maze(); maze != nullptr && !maze->title().empty())
            text = tr("“%1”, %2")
                       .arg(fontMetrics().elidedText(toQt(maze->title()), Qt::ElideRight,
                                                     8 * fontMetrics().height()),
                            text);
        size_->setText(text);
        facts_->setText(factsOf(editor));
        showPointer();
    }

    void showPointer()
    {
        const Editor& editor = workspace_.current();
        const auto cell = editor.input().hoveredCell();
        const TilingKind& kind = editor.document().tiling().kind();
        place_->setText(!cell ? QString()
                        : kind.hasColumns
                            ? tr("row %1, col %2").arg(cell->row).arg(cell->col)
                            : toQt(concat(kind.rowName, " ", cell->row, ", ", kind.colName, " ", cell->col)));
        const double percent = 100 * editor.canvas().zoom() / Canvas::usualZoom;
        zoom_->setText(tr("%1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0));
    }

    void showWork()
    {
        const auto status = workspace_.jobs().status();
        for (QWidget* widget : std::initializer_list<QWidget*>{work_, progress_, cancel_})
            widget->setVisible(status.has_value());
        if (!status) {
            poll_.stop();
            return;
        }
        poll_.start();
        work_->setText(status->label);
        progress_->setMaximum(status->percent < 0 ? 0 : 100);
        progress_->setValue(status->percent);
    }

    Workspace& workspace_;
    QLabel* place_;
    QLabel* size_;
    QLabel* facts_;
    QLabel* work_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QToolButton* zoom_;
    QTimer poll_;
};

} // namespace

QWidget* makeStatusStrip(Workspace& workspace, const Commands& commands)
{
    return new StatusStrip(workspace, commands.action("fit"));
}

} // namespace mazewright
