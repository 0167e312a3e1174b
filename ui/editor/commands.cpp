#include "ui/editor/commands.h"

#include "ui/editor/workspace.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/hint_bar.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMenu>

namespace mazewright {

Command& Command::keys(const QList<QKeySequence>& sequences)
{
    // A standard key and our own may be the same on some systems, and Qt fires neither of two that clash.
    QList<QKeySequence> distinct;
    for (const QKeySequence& sequence : sequences) {
        if (!sequence.isEmpty() && !distinct.contains(sequence))
            distinct.append(sequence);
    }
    action_.setShortcuts(distinct);
    action_.setToolTip(Commands::tr("%1 (%2)").arg(action_.iconText(), shortcut::nameOf(action_.shortcut())));
    return *this;
}

Command& Command::icon(std::string_view name)
{
    action_.setIcon(iconNamed(name));
    return *this;
}

Command& Command::runs(std::function<void(Editor&)> act)
{
    QObject::connect(&action_, &QAction::triggered, &workspace_, [this, act = std::move(act)] {
        // Typing is over, and a field would keep keys such as Ctrl+Z for itself.
        const QWidget* focus = workspace_.window()->focusWidget();
        if (qobject_cast<const QLineEdit*>(focus) != nullptr ||
            qobject_cast<const QAbstractSpinBox*>(focus) != nullptr)
            workspace_.current().setFocus();
        if (const Tiling& tiling = workspace_.current().document().tiling();
            !squaresNeededBy_.empty() && !tiling.isSquare()) {
            // Nothing has failed, so this need not stay until it is dismissed.
            workspace_.current().remark(describe(Error(whyNotSquare(tiling, squaresNeededBy_))));
            refresh();
            return;
        }
        try {
            if (commitsGesture_)
                workspace_.current().commitGesture();
            act(workspace_.current());
        } catch (const std::exception& error) {
            workspace_.current().hintBar().warn(describe(error));
        }
        refresh();
    });
    return *this;
}

Command& Command::toggles(bool Choices::* choice)
{
    const auto isOn = [choice](const Editor& editor) { return editor.preferences().choices().*choice; };
    return checkedWhen(isOn).runs([=](Editor& editor) { editor.preferences().set(choice, !isOn(editor)); });
}

Command& Command::keepsGestureOpen()
{
    commitsGesture_ = false;
    return *this;
}

Command& Command::needsSquares(std::string_view what)
{
    squaresNeededBy_ = what;
    return *this;
}

Command& Command::enabledWhen(Test test)
{
    return follows(
        [test = std::move(test)](QAction& action, const Editor& editor) { action.setEnabled(test(editor)); });
}

Command& Command::visibleWhen(Test test)
{
    return follows(
        [test = std::move(test)](QAction& action, const Editor& editor) { action.setVisible(test(editor)); });
}

Command& Command::editsMazes()
{
    return visibleWhen(showsMaze).enabledWhen(isEditing);
}

Command& Command::checkedWhen(Test test)
{
    action_.setCheckable(true);
    action_.setIconVisibleInMenu(false);
    return follows(
        [test = std::move(test)](QAction& action, const Editor& editor) { action.setChecked(test(editor)); });
}

Command& Command::follows(std::function<void(QAction&, const Editor&)> update)
{
    update(action_, workspace_.current());
    updates_.push_back(std::move(update));
    return *this;
}

void Command::refresh() const
{
    for (const auto& update : updates_)
        update(action_, workspace_.current());
}

Commands::Commands(Workspace& workspace) : workspace_(workspace)
{
    connect(&workspace, &Workspace::stateChanged, this, &Commands::refresh);
    connect(&workspace, &Workspace::stepped, this, &Commands::refresh);
}

Command& Commands::add(QMenu& menu, std::string_view id, const QString& text, const QList<QKeySequence>& keys)
{
    QAction* action = menu.addAction(text);
    action->setObjectName(toQt(id));
    // On macOS, Qt would otherwise move an item to the application menu by the words in its text.
    action->setMenuRole(QAction::NoRole);
    Command& command = commands_.emplace_back(*action, workspace_);
    return keys.isEmpty() ? command : command.keys(keys);
}

QAction* Commands::action(std::string_view id) const
{
    const auto found = std::ranges::find_if(
        commands_, [name = toQt(id)](const Command& c) { return c.action().objectName() == name; });
    if (found == commands_.end())
        throw std::logic_error(concat("no command ", id));
    return &found->action();
}

void Commands::refresh()
{
    for (const Command& command : commands_)
        command.refresh();
}

bool isEditing(const Editor& editor)
{
    return editor.watch() == nullptr;
}

bool isEditingMaze(const Editor& editor)
{
    return isEditing(editor) && showsMaze(editor);
}

bool isWatching(const Editor& editor)
{
    return editor.watch() != nullptr;
}

bool canKeepRun(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->carving() != nullptr &&
           editor.watch()->chooser() != Watch::Chooser::Program;
}

bool showsMaze(const Editor& editor)
{
    return editor.document().maze() != nullptr;
}

bool showsLevel(const Editor& editor)
{
    return editor.document().level() != nullptr;
}

bool canSolve(const Editor& editor)
{
    const Analysis* analysis = editor.analyst().result();
    return isEditing(editor) && (showsMaze(editor) || !editor.document().board().markers().goals.empty() ||
                                 (analysis != nullptr && !analysis->route.assumed));
}

bool hasDoorSymbols(const Editor& editor)
{
    return showsLevel(editor) && editor.document().level()->dialect().legend.find(Meaning::Door) != nullptr;
}

} // namespace mazewright
