#include "ui/document/collection_document.h"
#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/panels/member_model.h"
#include "ui/panels/panels.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QDropEvent>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace mazewright {
namespace {

/// Shows the collection's selection, and hands it the user's.
class MemberList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(MemberList)

public:
    explicit MemberList(Workspace& workspace) : workspace_(workspace)
    {
        setObjectName("members");
        setAccessibleName(tr("Members of the collection"));
        setModel(new MemberModel(workspace, this));
        setIconSize({MemberModel::thumbnailSide, MemberModel::thumbnailSide});
        setUniformItemSizes(true);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(InternalMove);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        connect(model(), &QAbstractItemModel::modelAboutToBeReset, this,
                [this] { scrolled_ = verticalScrollBar()->value(); });
        connect(model(), &QAbstractItemModel::modelReset, this, [this] {
            doItemsLayout();
            verticalScrollBar()->setValue(scrolled_);
        });
        connect(&workspace, &Workspace::collectionReplaced, this, [this] {
            if (const CollectionDocument* document = workspace_.collection()) {
                connect(document, &CollectionDocument::selectionChanged, this, &MemberList::showSelection);
                showSelection();
            }
        });
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
            if (!isShowingSelection_ && workspace_.collection() != nullptr)
                workspace_.collection()->select(selectedRows());
        });
    }

protected:
    bool event(QEvent* event) override
    {
        // The window has other uses for these keys.
        if (const auto* key = dynamic_cast<QKeyEvent*>(event);
            key != nullptr && event->type() == QEvent::ShortcutOverride &&
            (key->matches(QKeySequence::SelectAll) || actionFor(*key) != nullptr ||
             (key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown))) {
            event->accept();
            return true;
        }
        return QListView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (QAction* action = actionFor(*event))
            action->trigger();
        else
            QListView::keyPressEvent(event);
    }

    void dropEvent(QDropEvent* event) override
    {
        const QPoint point = event->position().toPoint();
        const QModelIndex target = indexAt(point);
        const int before = !target.isValid()
                               ? model()->rowCount()
                               : target.row() + static_cast<int>(point.y() > visualRect(target).center().y());
        // Any other action would have the view remove the rows as well.
        event->setDropAction(Qt::IgnoreAction);
        stopAutoScroll();
        setState(NoState);
        workspace_.collection()->moveSelected(before);
    }

private:
    [[nodiscard]] QAction* actionFor(const QKeyEvent& event) const
    {
        const QKeySequence pressed(
            QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())));
        for (QAction* action : actions()) {
            if (action->shortcuts().contains(pressed))
                return action;
        }
        return nullptr;
    }

    [[nodiscard]] QList<int> selectedRows() const
    {
        QList<int> rows;
        for (const QModelIndex& index : selectedIndexes())
            rows << index.row();
        std::ranges::sort(rows);
        return rows;
    }

    void showSelection()
    {
        const QList<int>& rows = workspace_.collection()->selection();
        if (rows == selectedRows())
            return;
        const QScopedValueRollback quiet(isShowingSelection_, true);
        QItemSelection chosen;
        for (const int row : rows)
            chosen.select(model()->index(row, 0), model()->index(row, 0));
        selectionModel()->setCurrentIndex(model()->index(rows.value(0, -1), 0),
                                          QItemSelectionModel::NoUpdate);
        selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
        scrollTo(currentIndex());
    }

    Workspace& workspace_;
    int scrolled_ = 0;
    bool isShowingSelection_ = false;
};

/// An empty id is a separator.
QList<QAction*> actionsOf(const Commands& commands, std::initializer_list<std::string_view> ids,
                          QObject* owner)
{
    QList<QAction*> actions;
    for (const std::string_view id : ids) {
        actions << (id.empty() ? new QAction(owner) : commands.action(id));
        actions.last()->setSeparator(id.empty());
    }
    return actions;
}

QPushButton* menuButton(const QString& text, const QList<QAction*>& actions)
{
    auto* button = new QPushButton(text);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

} // namespace

QWidget* makeCollectionPanel(Workspace& workspace, const Commands& commands)
{
    auto* panel = new QWidget;
    auto* list = new MemberList(workspace);
    const QList<QAction*> onMembers = actionsOf(
        commands, {"member-page", "member-replace", "member-up", "member-down", "member-remove"}, panel);
    list->addAction(commands.action("member-roll"));
    list->addActions(onMembers);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(list, &QListView::activated, commands.action("member-edit"), &QAction::trigger);

    auto* row = new QHBoxLayout;
    row->addWidget(pushButtonFor(commands.action("member-roll"), MemberList::tr("Roll Again")));
    row->addWidget(menuButton(MemberList::tr("Add"),
                              actionsOf(commands, {"member-new", "member-tabs", "member-files"}, panel)));
    row->addWidget(menuButton(
        MemberList::tr("More"),
        onMembers + actionsOf(commands,
                              {"", "collection-check", "collection-export-as", "collection-web-page", "",
                               "collection-save", "collection-save-as", "collection-close"},
                              panel)));
    QAction* finish = commands.action("collection-finish");
    QPushButton* finishing = pushButtonFor(finish, {});
    finishing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(finish, &QAction::changed, finishing, [=] { finishing->setText(finish->text()); });

    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(list);
    layout->addLayout(row);
    layout->addWidget(finishing);
    panel->setFocusProxy(list);

    QObject::connect(
        qApp, &QApplication::focusChanged, &workspace, [panel, &workspace](QWidget*, QWidget* now) {
            if (now != nullptr && now->window() == workspace.window() && workspace.collection() != nullptr)
                workspace.setCollectionActive(panel->isAncestorOf(now));
        });
    return panel;
}

} // namespace mazewright
