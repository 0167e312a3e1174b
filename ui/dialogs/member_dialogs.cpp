#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/problem_list.h"

namespace mazewright {
namespace {

struct MemberDialog {
    Q_DECLARE_TR_FUNCTIONS(MemberDialog)
};

} // namespace

std::optional<QList<int>> askWhichTabs(QWidget* parent, const QStringList& names)
{
    FormDialog dialog(parent, MemberDialog::tr("Add Open Tabs"), MemberDialog::tr("Add"));
    auto* list = new QListWidget;
    list->setAccessibleName(MemberDialog::tr("Open tabs"));
    for (const QString& name : names)
        (new QListWidgetItem(name, list))->setCheckState(Qt::Checked);
    dialog.form().addRow(list);
    dialog.setRemark(MemberDialog::tr("The collection gets a copy of each, as it is now."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    QList<int> ticked;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            ticked << row;
    }
    return ticked;
}

std::optional<MemberProblem> askWhichProblem(QWidget* parent, const std::vector<MemberProblem>& problems)
{
    FormDialog dialog(parent, MemberDialog::tr("Check All"), MemberDialog::tr("Go There"));
    auto* list = new ProblemListWidget;
    for (const auto& [row, problem] : problems) {
        const QString message = toQt(problem.message);
        list->addProblem(row < 0 ? message : MemberDialog::tr("No. %1: %2").arg(row + 1).arg(message),
                         problem.severity);
    }
    list->setCurrentRow(0);
    list->setMinimumSize(620, 320);
    dialog.form().addRow(list);
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return problems.at(static_cast<std::size_t>(std::max(0, list->currentRow())));
}

} // namespace mazewright
