#include "ui/canvas/canvas.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/output/qt_text.h"
#include "ui/panels/panels.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTableView>

namespace mazewright {
namespace {

/// Reads the player's own list, so that a stack of millions costs nothing to show.
class WorkingSetModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(WorkingSetModel)

public:
    explicit WorkingSetModel(const Workspace& workspace) : workspace_(workspace) {}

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
        if (role != Qt::DisplayRole || !room)
            return {};
        return index.column() == 0 ? rankOf(index.row(), *room) : entryAt(index.row(), *room);
    }

    [[nodiscard]] std::optional<Cell> roomAt(int row) const
    {
        if (row < 0 || row >= liveRows())
            return std::nullopt;
        return watch()->player().entry(positionAt(row));
    }

    [[nodiscard]] std::optional<int> rowOf(Cell room) const
    {
        const auto position = watch() != nullptr ? watch()->player().positionOf(room) : std::nullopt;
        if (!position || static_cast<int>(*position / entrySize()) >= liveRows())
            return std::nullopt;
        const auto fromOldest = static_cast<int>(*position / entrySize());
        return isNewestFirst() ? liveRows() - 1 - fromOldest : fromOldest;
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

private:
    [[nodiscard]] const Watch* watch() const { return workspace_.current().watch(); }
    [[nodiscard]] WorkingSet kind() const { return watch()->player().algorithm().workingSet; }
    [[nodiscard]] std::size_t entrySize() const { return kind() == WorkingSet::Chambers ? 2 : 1; }
    [[nodiscard]] int liveRows() const
    {
        return watch() != nullptr ? static_cast<int>(watch()->player().depth() / entrySize()) : 0;
    }
    [[nodiscard]] bool isNewestFirst() const
    {
        return kind() != WorkingSet::Queue && kind() != WorkingSet::Sets && kind() != WorkingSet::RowSets;
    }
    [[nodiscard]] std::size_t positionAt(int row) const
    {
        return static_cast<std::size_t>(isNewestFirst() ? liveRows() - 1 - row : row) * entrySize();
    }

    [[nodiscard]] QString rankOf(int row, Cell room) const
    {
        if (!watch()->sets().isEmpty())
            return tr("set %1").arg(watch()->sets().numberAt(room));
        if (row == 0 && (kind() == WorkingSet::Stack || kind() == WorkingSet::Chambers))
            return tr("top");
        if (row == 0 && kind() == WorkingSet::Queue)
            return tr("next");
        return QString::number(positionAt(row) / entrySize() + 1);
    }

    [[nodiscard]] QString entryAt(int row, Cell room) const
    {
        QString place = toQt(toText(room));
        if (kind() == WorkingSet::Chambers)
            return tr("%1 to %2").arg(place, toQt(toText(watch()->player().entry(positionAt(row) + 1))));
        if (kind() == WorkingSet::Sets && !watch()->sets().isEmpty() && watch()->sets().sizeAt(room) > 1)
            return tr("%1 and %2 more").arg(place).arg(watch()->sets().sizeAt(room) - 1);
        return place;
    }

    const Workspace& workspace_;
    int rows_ = 0;
};

class StackPanel : public QTableView {
    Q_DECLARE_TR_FUNCTIONS(StackPanel)

public:
    explicit StackPanel(Workspace& workspace) : workspace_(workspace), model_(workspace)
    {
        setObjectName("stack");
        setAccessibleName(tr("Working set"));
        setModel(&model_);
        setShowGrid(false);
        setMouseTracking(true);
        setFocusPolicy(Qt::NoFocus);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        setColumnWidth(0, fontMetrics().horizontalAdvance(QStringLiteral("000000000")));
        verticalHeader()->hide();
        verticalHeader()->setMinimumSectionSize(0);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);

        connect(this, &QTableView::entered, this, [this](const QModelIndex& index) {
            selectRow(index.row());
            workspace_.current().setSpotlight(model_.roomAt(index.row()));
        });
        connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
            if (const auto room = model_.roomAt(index.row()))
                workspace_.current().canvas().goTo(*room);
        });
        connect(&workspace, &Workspace::stateChanged, this, &StackPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &StackPanel::refresh);
        connect(&workspace, &Workspace::hovered, this, &StackPanel::lightHoveredRoom);
    }

protected:
    void leaveEvent(QEvent*) override { unlight(); }

private:
    void refresh()
    {
        unlight();
        model_.refresh();
    }

    void unlight()
    {
        if (selectionModel()->hasSelection()) {
            selectionModel()->clear();
            workspace_.current().setSpotlight({});
        }
    }

    void lightHoveredRoom()
    {
        unlight();
        Editor& editor = workspace_.current();
        const auto room = editor.input().hoveredCell();
        if (const auto row = room ? model_.rowOf(*room) : std::nullopt) {
            selectRow(*row);
            editor.setSpotlight(room);
        } else if (editor.watch() != nullptr) {
            scrollToTop();
        }
    }

    Workspace& workspace_;
    WorkingSetModel model_;
};

} // namespace

QWidget* makeStackPanel(Workspace& workspace)
{
    return new StackPanel(workspace);
}

} // namespace mazewright
