#include "ui/editor/hints.h"

#include "core/solve/keys.h"
#include "ui/editor/editor.h"
#include "ui/editor/input.h"
#include "ui/system/shortcuts.h"

namespace mazewright {
namespace {

struct Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)
};

QString hintOnForks(const Editor& editor)
{
    return editor.document().tiling().isSquare()
               ? QString()
               : Hints::tr(" Where an arrow could mean two ways, Shift takes the other.");
}

QString hintOnTool(const Editor& editor)
{
    const ToolEntry& tool = editor.input().toolEntry();
    const QString lockKeys = shortcut::nameOf(shortcut::lockPassages());
    QString hint = Tool::tr(tool.hint);
    if (&tool == &walk_tool::entry)
        hint += hintOnForks(editor);
    if (&tool == &path_tool::entry && editor.document().maze() != nullptr)
        hint += Hints::tr(" %1 locks it, so that Generate keeps it.").arg(lockKeys);
    if (&tool == &lock_tool::entry)
        hint += Hints::tr(" %1 locks every passage.").arg(lockKeys);
    return hint;
}

} // namespace

QString hintFor(const Editor& editor)
{
    const Watch* watch = editor.watch();
    if (editor.document().floating() != nullptr)
        return Hints::tr("The selection floats, and harms nothing under it. Enter or a click outside puts it "
                         "down; Esc puts it back.");
    if (watch == nullptr)
        return hintOnTool(editor);
    if (watch->isUserChoosing() && watch->player().algorithm().workingSet != WorkingSet::Stack)
        return Hints::tr("You choose: click the room that the search takes next. Backspace steps back.");
    if (watch->chooser() == Watch::Chooser::UserUnaided)
        return Hints::tr("Click the room to go to next, or use the arrow keys: a "
                         "neighbour, or at a dead end the room that it pops.") +
               hintOnForks(editor);
    if (watch->isUserChoosing())
        return Hints::tr("You choose: click a room that an arrow points to, or use the arrow keys. The stack "
                         "is done for you. Backspace steps back.") +
               hintOnForks(editor);
    if (hasDoors(editor.document().design()) && watch->chooser() != Watch::Chooser::Program)
        return Hints::tr("This solver knows nothing of keys, and walks through the doors. View > Solution "
                         "shows the way that obeys them.");
    if (editor.preferences()->isPresenting)
        return Hints::tr("Space plays, the arrows step, %1 leaves.")
            .arg(shortcut::nameOf(shortcut::present()));
    return Hints::tr(
        "Space plays and pauses; the arrow keys step. Double-click a room to see it first visited.");
}

} // namespace mazewright
