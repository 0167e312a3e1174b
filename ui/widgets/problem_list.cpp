#include "ui/widgets/problem_list.h"

#include "ui/widgets/appearance.h"

namespace mazewright {

ProblemListWidget::ProblemListWidget() : errorIcon_(iconNamed("error")), warningIcon_(iconNamed("warning"))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ProblemListWidget::addProblem(const QString& message, Severity severity)
{
    const bool isError = severity == Severity::Error;
    auto* item = new QListWidgetItem(isError ? errorIcon_ : warningIcon_, message, this);
    item->setData(Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
}

} // namespace mazewright
