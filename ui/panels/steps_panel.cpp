#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/run_views.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace mazewright {
namespace {

class StepsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepsPanel)

public:
    StepsPanel(Workspace& workspace, const Commands& commands, WhichRun which)
        : workspace_(workspace),
          which_(which),
          code_(new CodeView),
          variables_(new QLabel),
          counters_(new QLabel)
    {
        const QString prefix = which == WhichRun::Rival ? QStringLiteral("rival-") : QString();
        code_->setObjectName(prefix + QStringLiteral("pseudocode"));
        variables_->setObjectName(prefix + QStringLiteral("variables"));
        counters_->setObjectName(prefix + QStringLiteral("counters"));
        for (QLabel* label : {variables_, counters_}) {
            label->setTextFormat(Qt::RichText);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        }

        auto* options = new QHBoxLayout;
        if (which == WhichRun::First) {
            options->addWidget(checkBoxFor(commands.action("line-by-line"), tr("Line by line")));
            options->addWidget(checkBoxFor(commands.action("as-python"), tr("As Python")));
        }
        options->addStretch();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 0, 6, 0);
        layout->addWidget(code_);
        layout->addLayout(options);
        layout->addWidget(variables_);
        layout->addWidget(counters_);
        layout->addStretch();

        connect(&workspace, &Workspace::stateChanged, this, &StepsPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &StepsPanel::refresh);
    }

    /// It never makes the window taller: large letters would push the player off a small screen.
    [[nodiscard]] QSize minimumSizeHint() const override { return {QWidget::minimumSizeHint().width(), 0}; }

private:
    void refresh()
    {
        const Watch* watch = workspace_.current().watch();
        if (watch == nullptr || (which_ == WhichRun::Rival && watch->rival() == nullptr))
            return;
        const CodeLanguage language = workspace_.preferences()->language();
        code_->setCode(
            codeOf(which_ == WhichRun::Rival ? watch->rival()->player : watch->player(), language));
        // Two codes leave no room for more, and each maze has its count above it.
        counters_->setVisible(watch->rival() == nullptr);

        QString rows;
        for (const auto& [name, value] : variablesOf(watch->player(), language))
            rows += QStringLiteral("<tr><td>%1</td><td>&nbsp;= <b>%2</b></td></tr>").arg(name, value);
        variables_->setText(QStringLiteral("<table>%1</table>").arg(rows));
        variables_->setVisible(!rows.isEmpty() && !watch->isUserChoosing() && watch->rival() == nullptr);

        QList<NamedValue> counters = countersOf(watch->player());
        if (watch->chooser() == Watch::Chooser::UserUnaided)
            counters.last() = {tr("mistakes"), locale().toString(watch->mistakes())};
        QString cells;
        for (const auto& [name, value] : std::as_const(counters))
            cells += QStringLiteral("<td align=center width=%1%><b>%2</b><br>%3</td>")
                         .arg(100 / counters.size())
                         .arg(value, name);
        counters_->setText(QStringLiteral("<table width=100%><tr>%1</tr></table>").arg(cells));
    }

    Workspace& workspace_;
    WhichRun which_;
    CodeView* code_;
    QLabel* variables_;
    QLabel* counters_;
};

} // namespace

QWidget* makeStepsPanel(Workspace& workspace, const Commands& commands, WhichRun which)
{
    return new StepsPanel(workspace, commands, which);
}

} // namespace mazewright
