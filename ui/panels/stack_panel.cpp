#include "ui/canvas/canvas.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/system/qt_text.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPointer>
#include <QTableView>

namespace mazewright {
namespace {

/// Reads the player's own list, so that a stack of millions costs nothing to show.
class WorkingSetModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(WorkingSetModel)

public:
    WorkingSetModel(const Workspace& workspace, WhichRun which) : workspace_(workspace), which_(which) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : rows_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : 2;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const std::optional<Cell> room = roomAt(index.row());
        if (role == Qt::TextAlignmentRole && index.column() == 0)
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole && index.column() == 0)
            return workspace_.palette().placeholderText();
        if (role != Qt::DisplayRole || !room)
            return {};
        const NamedValue entry =
            listEntryOf(track()->player, track()->notes, static_cast<std::size_t>(index.row()));
        return index.column() == 0 ? entry.name : entry.value;
    }

    [[nodiscard]] std::optional<Cell> roomAt(int row) const
    {
        if (row < 0 || row >= liveRows())
            return std::nullopt;
        return track()->player.entry(track()->notes.positionAt(static_cast<std::size_t>(row)));
    }

    [[nodiscard]] std::optional<int> rowOf(Cell room) const
    {
        const auto position = track() != nullptr ? track()->player.positionOf(room) : std::nullopt;
        return position ? std::optional(static_cast<int>(track()->notes.rowOf(*position))) : std::nullopt;
    }

    /// Rows come and go at the bottom, which is cheap for the view, and all of them are then read anew.
    void refresh()
    {
        if (const int rows = liveRows(); rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        } else if (rows < rows_) {
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
        if (rows_ > 0)
            emit dataChanged(index(0, 0), index(rows_ - 1, 1));
    }

    [[nodiscard]] const Track* track() const
    {
        const Watch* watch = workspace_.current().watch();
        return watch == nullptr ? nullptr : which_ == WhichRun::First ? &watch->track() : watch->rival();
    }

private:
    [[nodiscard]] int liveRows() const
    {
        return track() != nullptr ? static_cast<int>(track()->player.depth()) : 0;
    }

    const Workspace& workspace_;
    WhichRun which_;
    int rows_ = 0;
};

class StackPanel : public QTableView {
    Q_DECLARE_TR_FUNCTIONS(StackPanel)

public:
    StackPanel(Workspace& workspace, WhichRun which) : workspace_(workspace), model_(workspace, which)
    {
        setObjectName(which == WhichRun::First ? "stack" : "rival-stack");
        setAccessibleName(tr("Working set"));
        setModel(&model_);
        setShowGrid(false);
        setMouseTracking(true);
        setFocusPolicy(Qt::NoFocus);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        verticalHeader()->hide();
        verticalHeader()->setMinimumSectionSize(0);

        connect(this, &QTableView::entered, this, [this](const QModelIndex& index) { light(index.row()); });
        connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
            if (const auto room = model_.roomAt(index.row()))
                workspace_.current().canvas().goTo(*room);
        });
        connect(&workspace, &Workspace::stateChanged, this, &StackPanel::fitToEntries);
        connect(&workspace, &Workspace::stateChanged, this, &StackPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &StackPanel::refresh);
        connect(&workspace, &Workspace::hovered, this, &StackPanel::lightHoveredRoom);
    }

protected:
    void leaveEvent(QEvent*) override { unlight(); }

private:
    void fitToEntries()
    {
        if (model_.track() == nullptr)
            return;
        const Player& player = model_.track()->player;
        const NamedValue samples = longestEntryOf(player);
        const int pad = fontMetrics().height() * 2 / 3;
        setColumnWidth(0, fontMetrics().horizontalAdvance(samples.name) + pad);
        setMinimumWidth(columnWidth(0) + fontMetrics().horizontalAdvance(samples.value) + pad +
                        style()->pixelMetric(QStyle::PM_ScrollBarExtent));
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    }

    void refresh()
    {
        unlight();
        model_.refresh();
    }

    void light(int row)
    {
        selectRow(row);
        litIn_ = &workspace_.current();
        litIn_->setSpotlight(model_.roomAt(row));
    }

    // The selection is no guide: it goes with its row, and the tab may have changed.
    void unlight()
    {
        selectionModel()->clear();
        if (Editor* editor = std::exchange(litIn_, nullptr))
            editor->setSpotlight({});
    }

    void lightHoveredRoom()
    {
        unlight();
        const Editor& editor = workspace_.current();
        const auto room = editor.input().hoveredCell();
        if (const auto row = room ? model_.rowOf(*room) : std::nullopt)
            light(*row);
        else if (editor.watch() != nullptr)
            scrollToTop();
    }

    Workspace& workspace_;
    WorkingSetModel model_;
    QPointer<Editor> litIn_;
};

} // namespace

QWidget* makeStackPanel(Workspace& workspace, WhichRun which)
{
    return new StackPanel(workspace, which);
}

} // namespace mazewright
