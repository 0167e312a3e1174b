#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/commands.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/paint/item_painter.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"
#include "ui/panels/panels.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QWheelEvent>

namespace mazewright {
namespace {

/// Scrolling the list must not change the roles that pass under the pointer.
class RoleBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// As the canvas shows it.
QIcon swatchOf(const Symbol& symbol, const Theme& theme, double pixelRatio)
{
    constexpr int side = 22;
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    const QColor plain = symbol.meaning == Meaning::Wall   ? theme.wall
                         : symbol.meaning == Meaning::Void ? theme.backdrop
                                                           : theme.floor;
    pixmap.fill(symbol.colour && symbol.meaning <= Meaning::Floor ? QColor(*symbol.colour) : plain);
    QPainter painter(&pixmap);
    painter.setPen(theme.faint);
    painter.drawRect(0, 0, side - 1, side - 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    if (isThing(symbol.meaning))
        paintItem(painter, symbol, {});
    else if (symbol.meaning > Meaning::Void)
        paintMarker(painter, symbol.meaning == Meaning::Start ? MarkerKind::Start : MarkerKind::Goal,
                    {0.5, 0.5}, theme, toQt(symbol.spelling).left(1));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

class LegendPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LegendPanel)

public:
    LegendPanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          list_(new QTreeWidget),
          buttons_(new QWidget),
          spent_(new QCheckBox(tr("Each door uses up a key"))),
          offer_(new QPushButton)
    {
        list_->setObjectName("legend");
        list_->setAccessibleName(tr("Symbols"));
        list_->setHeaderLabels({tr("Symbol"), tr("Name"), tr("Role"), tr("Count")});
        list_->setRootIsDecorated(false);
        list_->setIconSize({22, 22});
        list_->setMinimumHeight(12 * fontMetrics().height());
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionsMovable(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);

        auto* more = new QPushButton(tr("More"));
        more->setFocusPolicy(Qt::TabFocus);
        more->setMenu(new QMenu(more));
        more->menu()->addActions(
            {commands.action("save-legend"), commands.action("read-as"), commands.action("convert-for")});
        auto* row = new QHBoxLayout(buttons_);
        row->setContentsMargins({});
        row->addWidget(pushButtonFor(commands.action("add-item"), tr("Add…")));
        row->addWidget(pushButtonFor(commands.action("scatter"), tr("Scatter…")));
        row->addWidget(pushButtonFor(commands.action("add-keys"), tr("Keys…")));
        row->addWidget(more);
        auto* layout = new QVBoxLayout(this);
        // Above the list, so that they stay put when Problems comes and goes.
        layout->addWidget(buttons_);
        layout->addWidget(list_);
        layout->addWidget(offer_);
        layout->addWidget(spent_);
        offer_->setObjectName("make-keys");
        offer_->setToolTip(
            tr("They are plain items, whatever their names: none opens or blocks anything yet."));
        offer_->setFocusPolicy(Qt::TabFocus);
        spent_->setObjectName("keys-spent");
        spent_->setFocusPolicy(Qt::TabFocus);
        connect(offer_, &QPushButton::clicked, this, [this] {
            change(tr("Change Roles"), [symbols = keysAndDoorsInName(shown_)](Level& level) {
                for (const Symbol& symbol : symbols)
                    setMeaning(level, symbol.spelling, symbol.meaning);
            });
        });
        connect(spent_, &QCheckBox::clicked, this, [this](bool areSpent) {
            change(tr("Change the Rule of Keys"),
                   [areSpent](Level& level) { setKeysSpent(level, areSpent); });
        });

        connect(list_, &QTreeWidget::itemSelectionChanged, this, &LegendPanel::pick);
        connect(list_, &QTreeWidget::itemClicked, this, [this] { workspace_.current().setFocus(); });
        // Queued, since these rebuild the list.
        connect(list_, &QTreeWidget::doubleClicked, this, &LegendPanel::editPicked, Qt::QueuedConnection);
        connect(list_, &QWidget::customContextMenuRequested, this, &LegendPanel::showMenu,
                Qt::QueuedConnection);
        connect(&workspace, &Workspace::stateChanged, this, &LegendPanel::refresh);
    }

protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() != QEvent::PaletteChange)
            return;
        shown_ = {};
        refresh();
    }

private:
    static constexpr int nameColumn = 1;
    static constexpr int roleColumn = 2;
    static constexpr int countColumn = 3;

    [[nodiscard]] std::optional<Symbol> picked() const
    {
        const int row = list_->selectedItems().isEmpty()
                            ? -1
                            : list_->indexOfTopLevelItem(list_->selectedItems().constFirst());
        return row >= 0 ? std::optional(shown_.symbols[static_cast<std::size_t>(row)]) : std::nullopt;
    }

    void pick()
    {
        if (const auto symbol = picked()) {
            const QScopedValueRollback picking(isPicking_, true);
            workspace_.preferences().set(&Choices::symbol, symbol->spelling);
            workspace_.preferences().set(&Choices::tool, &symbol_tool::entry);
        }
    }

    void change(const QString& name, const std::function<void(Level&)>& edit)
    {
        workspace_.current().applyToArea(name, [edit](Level& level, Rect, Progress) { edit(level); });
    }

    void editPicked()
    {
        const auto old = picked();
        if (!old || isFixed_)
            return;
        workspace_.current().commitGesture();
        const Legend legend = shown_;
        if (const auto symbol = askForSymbol(this, *workspace_.current().document().level(), legend, *old)) {
            change(tr("Edit Symbol"),
                   [from = old->spelling, to = *symbol](Level& level) { setSymbol(level, from, to); });
            workspace_.preferences().set(&Choices::symbol, symbol->spelling);
        }
    }

    void showMenu(QPoint place)
    {
        const auto symbol = picked();
        if (!symbol || isFixed_)
            return;
        QMenu menu;
        const QAction* edit = menu.addAction(tr("&Edit…"));
        QAction* remove = menu.addAction(tr("&Remove"));
        remove->setEnabled(isThing(symbol->meaning));
        if (const QAction* chosen = menu.exec(list_->viewport()->mapToGlobal(place)); chosen == edit)
            editPicked();
        else if (chosen == remove)
            change(tr("Remove Item"),
                   [spelling = symbol->spelling](Level& level) { removeItem(level, spelling); });
    }

    void addRow(const Symbol& symbol)
    {
        const QStringList roles{tr("Wall"), tr("Floor"), tr("Void"), tr("Start"),
                                tr("Goal"), tr("Item"),  tr("Key"),  tr("Door")};
        const auto role = static_cast<int>(symbol.meaning);
        auto* item = new QTreeWidgetItem(
            list_, {visibleSpelling(symbol.spelling), toQt(symbol.name), isFixed_ ? roles[role] : QString()});
        item->setIcon(0, swatchOf(symbol, themeFor(palette()), devicePixelRatioF()));
        item->setTextAlignment(countColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (isFixed_)
            return;
        for (const int column : {0, nameColumn})
            item->setToolTip(column,
                             tr("Click to paint it. Double-click to change its name, symbol or colour."));

        auto* box = new RoleBox;
        box->setAccessibleName(tr("Role of %1").arg(visibleSpelling(symbol.spelling)));
        box->setFocusPolicy(Qt::TabFocus);
        box->addItems(roles);
        box->setCurrentIndex(role);
        list_->setItemWidget(item, roleColumn, box);
        connect(
            box, &QComboBox::currentIndexChanged, this,
            [this, spelling = symbol.spelling](int index) {
                change(tr("Change Role"), [spelling, index](Level& level) {
                    setMeaning(level, spelling, static_cast<Meaning>(index));
                });
                workspace_.current().setFocus();
            },
            Qt::QueuedConnection);
    }

    void showOffer(const std::vector<Symbol>& symbols)
    {
        QStringList spellings;
        for (const Symbol& symbol : symbols)
            spellings << toQt(symbol.spelling);
        const QString listed = fontMetrics().elidedText(spellings.join(QStringLiteral(", ")), Qt::ElideRight,
                                                        4 * fontMetrics().height());
        offer_->setText(withoutMnemonic(tr("Treat %1 as Keys and Doors").arg(listed)));
        offer_->setVisible(!symbols.empty());
    }

    void refresh()
    {
        const Editor& editor = workspace_.current();
        const Level* level = editor.document().level();
        if (level == nullptr || isPicking_)
            return;
        const Analysis* analysis = editor.analyst().result();
        const TileCounts counts = analysis != nullptr ? analysis->tiles : TileCounts();
        const Legend legend = legendOf(*level, counts);

        const QSignalBlocker quiet(list_);
        isFixed_ = level->dialect().hasPaths();
        buttons_->setVisible(!isFixed_);
        spent_->setVisible(hasDoorSymbols(editor));
        spent_->setChecked(legend.keysAreSpent);
        showOffer(isFixed_ ? std::vector<Symbol>() : keysAndDoorsInName(legend));
        if (std::exchange(shown_, legend) != legend) {
            list_->clear();
            for (const Symbol& symbol : legend.symbols)
                addRow(symbol);
        }
        for (int row = 0; const Symbol& symbol : legend.symbols) {
            QTreeWidgetItem& item = *list_->topLevelItem(row++);
            item.setText(countColumn, analysis != nullptr
                                          ? locale().toString(qint64{countOf(symbol, *level, counts)})
                                          : tr("…"));
            item.setSelected(&editor.input().toolEntry() == &symbol_tool::entry &&
                             symbol.spelling == editor.preferences()->symbol);
        }
    }

    Workspace& workspace_;
    QTreeWidget* list_;
    QWidget* buttons_;
    QCheckBox* spent_;
    QPushButton* offer_;
    Legend shown_;
    bool isFixed_ = false; ///< The pacmancode game decides what its symbols mean.
    bool isPicking_ = false;
};

} // namespace

QWidget* makeLegendPanel(Workspace& workspace, const Commands& commands)
{
    return new LegendPanel(workspace, commands);
}

} // namespace mazewright
