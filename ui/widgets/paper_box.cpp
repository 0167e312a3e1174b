#include "ui/widgets/paper_box.h"

#include "ui/output/pages.h"

#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView paperKey("print/paperName");

QString chosenPaperName()
{
    return QSettings().value(paperKey, usualPaper().key()).toString();
}

} // namespace

PaperBox::PaperBox()
{
    setObjectName("paper");
    setEditable(true);
    setInsertPolicy(NoInsert);
    for (const QPageSize& size : commonPapers())
        addItem(size.key());
    addItem(QStringLiteral("152 × 229 mm")); // The 6 x 9 inch paperback.
    setCurrentIndex(findText(chosenPaperName()));
    setEditText(chosenPaperName());
}

QPageSize PaperBox::paper() const
{
    return paperNamed(currentText());
}

void PaperBox::remember() const
{
    QSettings().setValue(paperKey, currentText());
}

} // namespace mazewright
