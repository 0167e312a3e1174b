#include "ui/widgets/paper_box.h"

#include "ui/output/paper.h"

#include <QSettings>

namespace mazewright {

PaperBox::PaperBox(QString key) : key_(std::move(key))
{
    setObjectName("paper");
    setEditable(true);
    setInsertPolicy(NoInsert);
    for (const char* name :
         {"A2", "A3", "A4", "A5", "B5", "Letter", "Legal", "Tabloid", "6 × 9 in", "8 × 10 in"})
        addItem(QString::fromUtf8(name));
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
