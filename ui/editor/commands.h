#pragma once

#include <QAction>

#include <deque>
#include <functional>

class QMenu;

namespace mazewright {

class Editor;
class Workspace;
struct Choices;

/// One action, with when it applies to the current editor.
class Command {
public:
    using Test = std::function<bool(const Editor&)>;

    Command(QAction& action, Workspace& workspace) : action_(action), workspace_(workspace) {}

    Command& keys(const QList<QKeySequence>& sequences);
    Command& icon(std::string_view name);
    /// The editor's gesture is committed first, and a failure is told in its hint bar.
    Command& runs(std::function<void(Editor&)> act);
    /// Makes it a tick for that choice.
    Command& toggles(bool Choices::* choice);
    /// For a command that only changes the view, or that deals with half-done work itself.
    Command& keepsGestureOpen();
    Command& enabledWhen(Test test);
    Command& visibleWhen(Test test);
    Command& checkedWhen(Test test);
    /// Shown only for a maze, and disabled while a run is watched.
    Command& editsMazes();
    /// On other grids it is refused, with `what` named as the reason.
    Command& needsSquares(std::string_view what);
    /// For anything else that follows the editor, such as its text.
    Command& follows(std::function<void(QAction&, const Editor&)> update);

    [[nodiscard]] QAction& action() const { return action_; }
    void refresh() const;

private:
    QAction& action_;
    Workspace& workspace_;
    std::vector<std::function<void(QAction&, const Editor&)>> updates_;
    std::string_view squaresNeededBy_;
    bool commitsGesture_ = true;
};

/// Every action of the window, kept in step with the current editor.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(Workspace& workspace);

    /// `id` is the action's object name, by which toolbars and panels find it.
    Command& add(QMenu& menu, std::string_view id, const QString& text, const QList<QKeySequence>& keys = {});
    [[nodiscard]] QAction* action(std::string_view id) const;
    [[nodiscard]] Workspace& workspace() const { return workspace_; }

    void refresh();

private:
    Workspace& workspace_;
    std::deque<Command> commands_;
};

// Tests that many commands share.
bool isEditing(const Editor& editor);
bool isEditingMaze(const Editor& editor);
bool isWatching(const Editor& editor);
/// Whether the watched run makes a maze, and is no replay of a check.
bool canKeepRun(const Editor& editor);
bool showsMaze(const Editor& editor);
bool showsLevel(const Editor& editor);
/// Whether the legend has a door, be there one in the level or not.
bool hasDoorSymbols(const Editor& editor);
/// A maze always has somewhere to go; a level only if it has a goal, or gaps that stand for one.
bool canSolve(const Editor& editor);

} // namespace mazewright
