#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>

class QLabel;
class QPushButton;
class QSpinBox;

namespace mazewright {

/// A form with a preview beside it if it has one, a line of remarks, and two buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    QSpinBox* addNumber(const QString& label, int value, int low, int high, const QString& suffix = {});
    void addPreview(QWidget* preview);
    /// A second way to accept it, with a button of its own.
    void addAlternative(const QString& text);
    [[nodiscard]] bool tookAlternative() const { return tookAlternative_; }

    void setRemark(const QString& text);
    /// With a reason, the dialog cannot be accepted.
    void setRefusal(const QString& reason);

    [[nodiscard]] bool isAcceptedByUser();

private:
    void allowAccepting(bool isAllowed);

    QHBoxLayout* columns_;
    QFormLayout* form_;
    QLabel* remark_;
    QPushButton* accept_ = nullptr;
    QPushButton* alternative_ = nullptr;
    bool tookAlternative_ = false;
};

} // namespace mazewright
