#pragma once

#include "core/collection/members.h"
#include "ui/editor/editor.h"

#include <QStackedWidget>

class QTabBar;

namespace mazewright {

class CollectionDocument;

/// The tabs, and the collection beside them if one is open. There is always a current editor, whose signals
/// this passes on.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    /// Each new tab is given to `equip` before anything else sees it.
    explicit Workspace(std::function<void(Editor&)> equip);
    ~Workspace() override;

    /// For the window to place. It is apart from the editors so that a panel beside them does not move it.
    [[nodiscard]] QTabBar* tabBar() const { return tabBar_; }
    [[nodiscard]] Editor& current() const;
    [[nodiscard]] QList<Editor*> editors() const;
    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] Preferences& preferences() { return preferences_; }

    /// Opens a tab and goes to it. It takes the place of the welcome maze, if that is untouched.
    Editor& add(Design design, const QString& name = {});
    /// Without asking.
    void remove(Editor& editor);
    /// Whether the tab can go unasked. Not while a dialog is open, which may be its child and be working for
    /// it.
    [[nodiscard]] static bool mayGiveWay(const Editor& editor);
    /// What the maze that greets the user has buttons for.
    void offerOnWelcome(const QList<QAction*>& actions);
    /// The tab that has that file. Null if there is none.
    [[nodiscard]] Editor* editorOf(const QString& path) const;
    /// What the tabs hold by now of the collection's members.
    [[nodiscard]] OpenFiles openMembers() const;

    /// Null unless one is open.
    [[nodiscard]] CollectionDocument* collection() const { return collection_.get(); }
    /// Without asking. Null closes it.
    void setCollection(std::unique_ptr<CollectionDocument> collection);
    /// The same, but only while the user is working on it rather than on a tab. Undo, Save As and Close then
    /// mean the collection.
    [[nodiscard]] CollectionDocument* activeCollection() const
    {
        return isCollectionActive_ ? collection() : nullptr;
    }
    void setCollectionActive(bool isActive);

signals:
    void editorAdded(mazewright::Editor* editor);
    /// Another has been opened, or none is any more.
    void collectionReplaced();
    void stateChanged();
    void stepped();
    void hovered();

private:
    void followTabBar();
    void addWelcomeMaze();
    void greet();
    void showTitle(Editor& editor);

    std::function<void(Editor&)> equip_;
    QTabBar* tabBar_;
    QList<QAction*> welcomeOffers_;
    Jobs jobs_;
    Preferences preferences_;
    std::unique_ptr<CollectionDocument> collection_;
    bool isCollectionActive_ = false;
    Editor* welcome_ = nullptr;
    int untitledCount_ = 0;
};

} // namespace mazewright
