#include "ui/widgets/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mazewright {

QPushButton* pushButtonFor(QAction* action, const QString& text)
{
    auto* button = new QPushButton(action->icon(), text);
    button->setObjectName(action->objectName());
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* toolButtonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAutoRaise(true);
    button->setIconSize({22, 22});
    return button;
}

QCheckBox* checkBoxFor(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(action->objectName());
    box->setToolTip(action->toolTip());
    box->setFocusPolicy(Qt::TabFocus);
    const auto follow = [box, action] {
        box->setChecked(action->isChecked());
        box->setVisible(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, box, follow);
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    box->setChecked(action->isChecked());
    box->hide();
    return box;
}

QPushButton* colourButton(const QString& text, QColor& colour, const std::function<void()>& changed)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    const auto showColour = [button, &colour] {
        QPixmap swatch(button->iconSize());
        swatch.fill(colour);
        button->setIcon(swatch);
    };
    showColour();
    QObject::connect(button, &QPushButton::clicked, button, [button, &colour, showColour, changed] {
        const QColor chosen = QColorDialog::getColor(colour, button, {}, QColorDialog::ShowAlphaChannel);
        if (!chosen.isValid())
            return;
        colour = chosen;
        showColour();
        changed();
    });
    return button;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace mazewright
