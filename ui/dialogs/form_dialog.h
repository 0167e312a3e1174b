#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QMetaProperty>

class QCheckBox;
class QComboBox;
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
    /// With a fresh one in it.
    QSpinBox* addSeed();
    QCheckBox* addBox(const QString& text, bool isChecked = false);
    void addPreview(QWidget* preview);
    /// A second way to accept it, with a button of its own.
    void addAlternative(const QString& text);
    [[nodiscard]] bool tookAlternative() const { return tookAlternative_; }

    /// From now on, `key` of the settings holds what `current` gave when the dialog was last accepted. If
    /// there is such a value, it goes to `restore` at once. An invalid one is forgotten.
    void remember(const QString& key, const std::function<void(const QVariant&)>& restore,
                  const std::function<QVariant()>& current);
    /// The same for what is typed or ticked in a field.
    template <class Field>
    Field* remember(const QString& key, Field* field)
    {
        const QMetaProperty value = field->metaObject()->userProperty();
        remember(
            key, [&](const QVariant& saved) { value.write(field, saved); },
            [=] { return value.read(field); });
        return field;
    }
    /// The same for the row that is chosen.
    void rememberRow(const QString& key, QComboBox* box);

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
