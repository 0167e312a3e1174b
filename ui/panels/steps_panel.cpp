#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace mazewright {
namespace {

class StepsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepsPanel)

public:
    explicit StepsPanel(Workspace& workspace) : workspace_(workspace), code_(new QListWidget)
    {
        code_->setObjectName("pseudocode");
        code_->setAccessibleName(tr("Pseudocode"));
        code_->setSelectionMode(QAbstractItemView::NoSelection);
        code_->setFocusPolicy(Qt::NoFocus);
        code_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* grid = new QGridLayout(this);
        grid->setVerticalSpacing(2);
        grid->addWidget(code_, 0, 0, 1, static_cast<int>(counters_.size()));
        grid->setRowMinimumHeight(1, 4);
        const std::array names{tr("visited"), tr("unvisited"), tr("depth"), tr("backtracks")};
        QFont bold = font();
        bold.setBold(true);
        for (std::size_t column = 0; column < counters_.size(); ++column) {
            counters_[column] = new QLabel;
            counters_[column]->setFont(bold);
            counters_[column]->setAccessibleName(names[column]);
            auto* caption = new QLabel(names[column]);
            depthCaption_ = column == 2 ? caption : depthCaption_;
            caption->setForegroundRole(QPalette::PlaceholderText);
            grid->addWidget(counters_[column], 2, static_cast<int>(column), Qt::AlignCenter);
            grid->addWidget(caption, 3, static_cast<int>(column), Qt::AlignCenter);
            grid->setColumnStretch(static_cast<int>(column), 1);
        }
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(&workspace, &Workspace::stateChanged, this, &StepsPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &StepsPanel::refresh);
    }

private:
    void showCode(const Algorithm& algorithm)
    {
        const int lineHeight = fontMetrics().height() + 4;
        depthCaption_->setText(algorithm.workingSet == WorkingSet::Stack ? tr("depth") : tr("listed"));
        code_->clear();
        for (const std::string_view line : algorithm.pseudocode) {
            auto* item =
                new QListWidgetItem(toQt(line).replace(QStringLiteral("  "), QStringLiteral("    ")), code_);
            item->setSizeHint({0, lineHeight});
            item->setToolTip(item->text().trimmed());
        }
        code_->setFixedHeight(code_->count() * lineHeight + 2 * code_->frameWidth() + 2);
    }

    void refresh()
    {
        const Watch* watch = workspace_.current().watch();
        if (watch == nullptr)
            return;
        const Player& player = watch->player();
        if (std::exchange(algorithm_, &player.algorithm()) != algorithm_)
            showCode(*algorithm_);
        for (int line = 0; line < code_->count(); ++line) {
            const bool isLit = player.litLines().contains(static_cast<unsigned>(line));
            code_->item(line)->setBackground(isLit ? withAlpha(themeFor(palette()).current, 80) : QBrush());
            code_->item(line)->setIcon(isLit ? litIcon_ : unlitIcon_);
        }
        const RunState& state = player.state();
        const std::array<qint64, 4> values{state.visited, player.recording().cells - state.visited,
                                           std::ssize(state.workingSet), state.backtracks};
        for (std::size_t column = 0; column < counters_.size(); ++column)
            counters_[column]->setText(locale().toString(values[column]));
    }

    Workspace& workspace_;
    QListWidget* code_;
    std::array<QLabel*, 4> counters_{};
    QLabel* depthCaption_ = nullptr;
    const Algorithm* algorithm_ = nullptr;
    QIcon litIcon_ = iconNamed("line-lit");
    QIcon unlitIcon_ = iconNamed("line-unlit");
};

} // namespace

QWidget* makeStepsPanel(Workspace& workspace)
{
    return new StepsPanel(workspace);
}

} // namespace mazewright
