#include "ui/widgets/paper_box.h"

#include "ui/output/paper.h"

namespace mazewright {

PaperBox::PaperBox()
{
    setObjectName("paper");
    setEditable(true);
    setInsertPolicy(NoInsert);
    for (const char* name : {"A2", "A3", "A4", "A5", "B5", "Letter", "Legal", "Tabloid", "6 × 9 in",
                             "8 × 10 in", "8.5 × 8.5 in"})
        addItem(QString::fromUtf8(name));
    // So that the list opens at the size that is shown.
    connect(this, &QComboBox::editTextChanged, this, [this](const QString& name) {
        if (const int row = findText(name); row >= 0)
            setCurrentIndex(row);
    });
    setEditText(usualPaper().key());
}

QPageSize PaperBox::paper() const
{
    return paperNamed(currentText());
}

} // namespace mazewright
