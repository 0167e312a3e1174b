#include "ui/dialogs/preview_dialog.h"

#include <mazewright/error.h>

namespace mazewright {

PreviewDialog::PreviewDialog(QWidget* parent, Jobs& jobs, const QString& title, const QString& acceptText)
    : FormDialog(parent, title, acceptText),
      work_(jobs, {.owner = this, .failed = [this](const std::exception& error) { refuse(error); }})
{
}

void PreviewDialog::refresh()
{
    work_.cancel();
    try {
        startPreview();
    } catch (const Error& error) {
        refuse(error);
    }
}

void PreviewDialog::follow(const QList<QWidget*>& fields)
{
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("refresh()"));
    for (const QWidget* field : fields)
        connect(field, field->metaObject()->userProperty().notifySignal(), this, slot);
    refresh();
}

} // namespace mazewright
