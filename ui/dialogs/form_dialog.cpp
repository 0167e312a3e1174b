#include "ui/dialogs/form_dialog.h"

#include "core/model/random.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace mazewright {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), columns_(new QHBoxLayout), form_(new QFormLayout), remark_(plainLabel())
{
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    remark_->setObjectName("remark");
    remark_->setAlignment(Qt::AlignTop);
    remark_->setMinimumWidth(300);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* left = new QVBoxLayout;
    left->addLayout(form_);
    left->addSpacing(6);
    left->addWidget(remark_, 1);
    columns_->setSpacing(16);
    left->setSpacing(6);
    columns_->addLayout(left);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns_);
    layout->addWidget(buttons);
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int low, int high, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(suffix);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    form_->addRow(label, box);
    return box;
}

QSpinBox* FormDialog::addSeed()
{
    QSpinBox* seed = addNumber(QCoreApplication::translate("FormDialog", "&Seed"),
                               static_cast<int>(freshSeed()), 0, std::numeric_limits<int>::max());
    seed->setObjectName("seed");
    return seed;
}

QCheckBox* FormDialog::addBox(const QString& text, bool isChecked)
{
    auto* box = new QCheckBox(text);
    box->setChecked(isChecked);
    form_->addRow(QString(), box);
    return box;
}

void FormDialog::remember(const QString& key, const std::function<void(const QVariant&)>& restore,
                          const std::function<QVariant()>& current)
{
    if (const QVariant saved = QSettings().value(key); saved.isValid())
        restore(saved);
    connect(this, &QDialog::accepted, this, [key, current] {
        const QVariant value = current();
        value.isValid() ? QSettings().setValue(key, value) : QSettings().remove(key);
    });
}

void FormDialog::rememberRow(const QString& key, QComboBox* box)
{
    remember(
        key,
        [box](const QVariant& row) { box->setCurrentIndex(std::clamp(row.toInt(), 0, box->count() - 1)); },
        [box] { return box->currentIndex(); });
}

void FormDialog::addPreview(QWidget* preview)
{
    columns_->addWidget(preview, 1);
    resize(860, 520);
}

void FormDialog::addAlternative(const QString& text)
{
    QPushButton* button = findChild<QDialogButtonBox*>()->addButton(text, QDialogButtonBox::ActionRole);
    button->setAutoDefault(false);
    alternative_ = button;
    connect(button, &QPushButton::clicked, this, [this] {
        tookAlternative_ = true;
        accept();
    });
}

void FormDialog::setRemark(const QString& text)
{
    remark_->setText(text);
    allowAccepting(true);
    accept_->setDefault(true);
}

void FormDialog::setRefusal(const QString& reason)
{
    remark_->setText(reason);
    allowAccepting(false);
}

void FormDialog::allowAccepting(bool isAllowed)
{
    accept_->setEnabled(isAllowed);
    if (alternative_ != nullptr)
        alternative_->setEnabled(isAllowed);
}

bool FormDialog::isAcceptedByUser()
{
    // The buttons were made first, and would otherwise have the focus.
    for (int row = form_->rowCount() - 1; row >= 0; --row) {
        if (const QLayoutItem* field = form_->itemAt(row, QFormLayout::FieldRole);
            field != nullptr && field->widget() != nullptr && form_->isRowVisible(row))
            field->widget()->setFocus(Qt::TabFocusReason);
    }
    if (auto* number = qobject_cast<QSpinBox*>(focusWidget()))
        number->selectAll();
    return exec() == Accepted;
}

} // namespace mazewright
