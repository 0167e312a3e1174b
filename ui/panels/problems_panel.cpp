#include "ui/canvas/canvas.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/problem_list.h"
#include "ui/widgets/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace mazewright {
namespace {

class ProblemsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workspace& workspace)
        : workspace_(workspace), list_(new ProblemListWidget), fix_(new QPushButton)
    {
        fix_->setObjectName("fix");
        fix_->setFocusPolicy(Qt::TabFocus);
        // A longer label must not widen the dock, which would move the maze under the pointer.
        fix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(list_);
        layout->addWidget(fix_);

        connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFix);
        connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::goThere);
        connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::goThere);
        connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::applyFix);
        connect(&workspace, &Workspace::stateChanged, this, &ProblemsPanel::refresh);
        refresh();
    }

private:
    [[nodiscard]] std::span<const Problem> problems() const
    {
        const Analysis* analysis = workspace_.current().analyst().result();
        return analysis != nullptr ? analysis->problems : std::span<const Problem>();
    }

    [[nodiscard]] const Problem* chosen() const
    {
        const int row = list_->currentRow();
        return row >= 0 && row < std::ssize(problems()) ? &problems()[static_cast<std::size_t>(row)]
                                                        : nullptr;
    }

    void refresh()
    {
        std::vector<std::string> messages;
        for (const Problem& problem : problems())
            messages.push_back(problem.message);
        if (std::exchange(shown_, messages) != messages) {
            list_->clear();
            for (const Problem& problem : problems())
                list_->addProblem(toQt(problem.message), problem.severity);
            list_->setCurrentRow(0);
        }
        showFix();
    }

    void showFix()
    {
        const Problem* problem = chosen();
        const std::optional<Fix> fix = problem != nullptr ? problem->fix : std::nullopt;
        fix_->setEnabled(fix.has_value());
        fix_->setText(fix ? tr("Fix: %1").arg(toQt(fix->label)) : tr("Mend This One by Hand"));
    }

    void goThere()
    {
        const Problem* problem = chosen();
        Editor& editor = workspace_.current();
        if (problem == nullptr || !problem->place)
            return;
        // A maze that is checked for the game has problems at the tiles of its level.
        if (const Cell place = *problem->place; editor.document().tiling().contains(place)) {
            editor.canvas().goTo(place);
            editor.setSpotlight(place);
        }
    }

    void applyFix()
    {
        const Problem* problem = chosen();
        if (problem == nullptr || !problem->fix)
            return;
        const Fix fix = *problem->fix;
        workspace_.current().apply(toQt(fix.label), [fix](Design& design, Progress progress) {
            fix.apply(design, progress);
            return QString();
        });
    }

    Workspace& workspace_;
    ProblemListWidget* list_;
    QPushButton* fix_;

    std::vector<std::string> shown_;
};

} // namespace

QWidget* makeProblemsPanel(Workspace& workspace)
{
    return new ProblemsPanel(workspace);
}

} // namespace mazewright
