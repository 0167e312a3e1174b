#include "ui/widgets/paper_box.h"

#include "ui/output/pages.h"

#include <QSettings>

namespace mazewright {

PaperBox::PaperBox(QString key) : key_(std::move(key))
{
    setObjectName("paper");
    setEditable(true);
    setInsertPolicy(NoInsert);
    for (const QPageSize& size : commonPapers())
        addItem(size.key());
    addItem(QStringLiteral("152 × 229 mm")); // The 6 x 9 inch paperback.
    const QString chosen = QSettings().value(key_, usualPaper().key()).toString();
    setCurrentIndex(findText(chosen));
    setEditText(chosen);
}

QPageSize PaperBox::paper() const
{
    return paperNamed(currentText());
}

void PaperBox::remember() const
{
    QSettings().setValue(key_, currentText());
}

} // namespace mazewright
