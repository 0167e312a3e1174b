#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/grid_picker.h"

#include <QButtonGroup>
#include <QSpinBox>
#include <QToolButton>

namespace mazewright {
namespace {

class SizeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SizeDialog)

public:
    SizeDialog(QWidget* parent, const QString& title, const QString& acceptText, Size size,
               const TilingKind& kind, int maxSide)
        : FormDialog(parent, title, acceptText),
          rows_(addNumber(rowsLabel(kind), size.rows, kind.minSide, maxSide)),
          cols_(addNumber(tr("&Columns"), size.cols, 1, maxSide))
    {
        form().setRowVisible(cols_, kind.hasColumns);
    }

    [[nodiscard]] Size chosenSize() const { return {rows_->value(), cols_->value()}; }

private:
    QSpinBox* rows_;
    QSpinBox* cols_;
};

std::optional<Resize> askForOutlineSide(QWidget* parent, OutlineFit fit, const TilingKind& kind)
{
    int longest = kind.maxSide;
    while (std::max(fit.outline->sizeFor(longest).rows, fit.outline->sizeFor(longest).cols) > kind.maxSide)
        --longest;
    FormDialog dialog(parent, SizeDialog::tr("Resize"), SizeDialog::tr("Resize"));
    const QSpinBox* side = dialog.addNumber(SizeDialog::tr("Rooms along a s&ide"), fit.side, 1, longest);
    dialog.setRemark(SizeDialog::tr("It keeps its outline, and the walls that lie inside the new one."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return Resize{.outline = OutlineFit{fit.outline, side->value()}};
}

} // namespace

std::optional<Resize> askForResize(QWidget* parent, const Design& design)
{
    const TilingKind& kind = tilingOf(design).kind();
    if (const auto fit = isMaze(design) ? outlineOf(asMaze(design)) : std::nullopt)
        return askForOutlineSide(parent, *fit, kind);
    SizeDialog dialog(parent, SizeDialog::tr("Resize"), SizeDialog::tr("Resize"), boardOf(design).size(),
                      kind, byKind(design, kind.maxSide, Level::maxSide));
    if (!tilingOf(design).isSquare()) {
        dialog.setRemark(kind.hasColumns ? SizeDialog::tr("What you have drawn stays at the top left.")
                                         : SizeDialog::tr("What you have drawn stays in the middle."));
        return dialog.isAcceptedByUser() ? std::optional(Resize{dialog.chosenSize(), {}}) : std::nullopt;
    }

    const QStringList names{
        SizeDialog::tr("Top left"),    SizeDialog::tr("Top"),    SizeDialog::tr("Top right"),
        SizeDialog::tr("Left"),        SizeDialog::tr("Middle"), SizeDialog::tr("Right"),
        SizeDialog::tr("Bottom left"), SizeDialog::tr("Bottom"), SizeDialog::tr("Bottom right")};
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    QButtonGroup anchors;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < names.size(); ++place) {
        auto* button = new QToolButton;
        button->setText(arrows.at(place));
        button->setToolTip(names[place]);
        button->setAccessibleName(names[place]);
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setFixedSize(32, 32);
        anchors.addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    dialog.form().addRow(SizeDialog::tr("Anchor"), grid);
    dialog.setRemark(SizeDialog::tr("What you have drawn stays at the anchor."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return Resize{dialog.chosenSize(),
                  {static_cast<Align>(anchors.checkedId() / 3), static_cast<Align>(anchors.checkedId() % 3)}};
}

std::optional<double> askForBraidShare(QWidget* parent)
{
    FormDialog dialog(parent, SizeDialog::tr("Braid"), SizeDialog::tr("Braid"));
    const QSpinBox* share =
        dialog.addNumber(SizeDialog::tr("&Dead ends to open"), 50, 1, 100, SizeDialog::tr("%"));
    dialog.setRemark(SizeDialog::tr("Each makes a loop. Locked walls stay."));
    return dialog.isAcceptedByUser() ? std::optional(share->value() / 100.0) : std::nullopt;
}

} // namespace mazewright
