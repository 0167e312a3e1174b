#include "ui/dialogs/new_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mazewright {
namespace {

/// A button that shows a picture, a name and a line about it.
class OfferButton : public QPushButton {
public:
    explicit OfferButton(const QAction& action)
    {
        // Two rows of them fit a screen that is 720 high. The files have twice the pixels.
        constexpr QSize pictureSize(220, 165);
        setObjectName(action.objectName());
        setAccessibleName(action.iconText());
        setAccessibleDescription(action.whatsThis());
        setShortcut(QKeySequence::mnemonic(action.text()));

        auto* picture = new QLabel;
        picture->setPixmap(QIcon(QStringLiteral(":/gallery/%1.png").arg(action.objectName()))
                               .pixmap(pictureSize, devicePixelRatioF()));
        auto* name = new QLabel(action.iconText());
        QFont bold = font();
        bold.setBold(true);
        name->setFont(bold);
        auto* column = new QVBoxLayout(this);
        column->setSpacing(4);
        for (QLabel* label : {picture, name, new QLabel(action.whatsThis())}) {
            label->setAlignment(Qt::AlignCenter);
            column->addWidget(label);
        }
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->totalSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

class NewDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDialog)

public:
    NewDialog(QWidget* parent, const Offers& offers) : QDialog(parent)
    {
        constexpr int columns = 3;
        setWindowTitle(tr("New"));
        auto* grid = new QGridLayout(this);
        grid->setSizeConstraint(QLayout::SetFixedSize);
        for (int place = 0; QAction * action : offers.pictured->actions()) {
            auto* button = new OfferButton(*action);
            connect(button, &QPushButton::clicked, this, [this, action] { choose(action); });
            grid->addWidget(button, place / columns, place % columns);
            ++place;
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        for (const QMenu* others : offers.others)
            addMenuButton(*buttons, *others);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        grid->addWidget(buttons, grid->rowCount(), 0, 1, columns);
        findChild<QPushButton*>()->setFocus();
    }

    [[nodiscard]] QAction* chosen() const { return chosen_; }

private:
    /// With stand-ins for the actions, which are not to run until the dialog has closed.
    void addMenuButton(QDialogButtonBox& buttons, const QMenu& others)
    {
        QPushButton* button = buttons.addButton(others.title(), QDialogButtonBox::ResetRole);
        button->setMenu(new QMenu(button));
        for (QAction* action : others.actions())
            button->menu()->addAction(action->text(), this, [this, action] { choose(action); });
    }

    void choose(QAction* action)
    {
        chosen_ = action;
        accept();
    }

    QAction* chosen_ = nullptr;
};

} // namespace

QAction* askWhatToMake(QWidget* parent, const Offers& offers)
{
    NewDialog dialog(parent, offers);
    dialog.exec();
    return dialog.chosen();
}

} // namespace mazewright
