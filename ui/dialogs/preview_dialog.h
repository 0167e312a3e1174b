#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"

namespace mazewright {

/// A form whose result is worked out in the background, afresh whenever a field changes.
class PreviewDialog : public FormDialog {
    Q_OBJECT

protected:
    PreviewDialog(QWidget* parent, Jobs& jobs, const QString& title, const QString& acceptText);

    /// Reads the fields, and starts work(). An Error from either goes to refuse().
    virtual void startPreview() = 0;
    virtual void refuse(const std::exception& error) { setRefusal(describe(error)); }

    [[nodiscard]] LatestJob& work() { return work_; }
    Q_SLOT void refresh();
    /// Refreshes now, and whenever what is typed, ticked or chosen in one of the fields changes.
    void follow(const QList<QWidget*>& fields);

private:
    LatestJob work_;
};

} // namespace mazewright
