#include "core/edit/shape.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/grid_picker.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QSpinBox>

namespace mazewright {
namespace {

class NewMazeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(NewMazeDialog)

public:
    explicit NewMazeDialog(QWidget* parent)
        : FormDialog(parent, tr("New Maze"), tr("Create")),
          grids_(new GridPicker(form())),
          outline_(new QComboBox),
          walls_(new QComboBox)
    {
        const Size usual = Maze().size();
        outline_->setObjectName("outline");
        walls_->setObjectName("walls");
        form().addRow(tr("&Outline"), outline_);
        rows_ = addNumber(rowsLabel(grids_->chosen()), usual.rows, 1, Maze::maxSide);
        cols_ = addNumber(tr("&Columns"), usual.cols, 1, Maze::maxSide);
        side_ = addNumber(tr("Rooms along a s&ide"), usual.rows * 2 / 3, 1, Maze::maxSide);
        walls_->addItems({tr("All walls, to carve through"), tr("No walls, to draw them")});
        form().addRow(tr("&Start with"), walls_);

        connect(grids_, &QButtonGroup::idToggled, this, &NewMazeDialog::followGrid);
        connect(outline_, &QComboBox::activated, this, &NewMazeDialog::followOutline);
        followGrid();
    }

    [[nodiscard]] Maze maze() const
    {
        const TilingKind& kind = grids_->chosen();
        Maze maze = outline() != nullptr ? outlinedMaze(kind, *outline(), side_->value())
                                         : blankMaze(kind, {rows_->value(), cols_->value()});
        if (walls_->currentIndex() == 1)
            setInnerWalls(maze, true);
        return maze;
    }

private:
    /// Null for a rectangle.
    [[nodiscard]] const Outline* outline() const
    {
        const int index = outline_->currentIndex();
        return index > 0 ? &grids_->chosen().outlines[static_cast<std::size_t>(index - 1)] : nullptr;
    }

    void followGrid()
    {
        const TilingKind& kind = grids_->chosen();
        const QString before = outline_->currentText();
        outline_->clear();
        outline_->addItem(tr("Rectangle"));
        for (const Outline& offered : kind.outlines)
            outline_->addItem(toQt(offered.title));
        outline_->setCurrentText(before);
        form().setRowVisible(outline_, !kind.outlines.empty());

        qobject_cast<QLabel*>(form().labelForField(rows_))->setText(rowsLabel(kind));
        rows_->setRange(kind.minSide, kind.maxSide);
        // Unless the user has chosen, as wide as high; off the square grid also odd, which the mirror needs.
        const bool isSuggested = cols_->value() == suggestedCols_.value_or(cols_->value());
        cols_->setMaximum(kind.maxSide);
        const double colsPerRow = kind.colsPerRow;
        if (isSuggested) {
            cols_->setValue(static_cast<int>(rows_->value() * colsPerRow) |
                            static_cast<int>(colsPerRow != 1));
            suggestedCols_ = cols_->value();
        }
        followOutline();
    }

    void followOutline()
    {
        const TilingKind& kind = grids_->chosen();
        form().setRowVisible(rows_, outline() == nullptr);
        form().setRowVisible(cols_, outline() == nullptr && kind.hasColumns);
        form().setRowVisible(side_, outline() != nullptr);
        int most = kind.maxSide;
        const auto fits = [&](Size size) { return std::max(size.rows, size.cols) <= kind.maxSide; };
        while (outline() != nullptr && !fits(outline()->sizeFor(most)))
            --most;
        side_->setMaximum(most);
    }

    GridPicker* grids_;
    QComboBox* outline_;
    QSpinBox* rows_ = nullptr;
    QSpinBox* cols_ = nullptr;
    QSpinBox* side_ = nullptr;
    QComboBox* walls_;
    std::optional<int> suggestedCols_;
};

} // namespace

std::optional<Maze> askForNewMaze(QWidget* parent)
{
    NewMazeDialog dialog(parent);
    return dialog.isAcceptedByUser() ? std::optional(dialog.maze()) : std::nullopt;
}

} // namespace mazewright
