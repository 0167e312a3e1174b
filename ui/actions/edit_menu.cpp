#include "core/edit/transform.h"
#include "ui/actions/clipboard.h"
#include "ui/actions/menus.h"
#include "ui/canvas/input.h"
#include "ui/window/editor.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void addHistory(QMenu& menu, Commands& commands)
{
    commands.add(menu, "undo", Menus::tr("&Undo"))
        .keys({QKeySequence::Undo})
        .icon("undo")
        .runs([](Editor& editor) {
            editor.input().cancel();
            editor.document().undo();
        })
        .follows([](QAction& action, const Editor& editor) {
            action.setEnabled(isEditing(editor) && editor.document().history().canUndo());
            action.setText(Menus::tr("&Undo %1").arg(editor.document().history().undoText()).trimmed());
        });
    commands.add(menu, "redo", Menus::tr("&Redo"))
        .keys({u"Ctrl+Shift+Z"_s, u"Ctrl+Y"_s, QKeySequence::Redo})
        .icon("redo")
        .runs([](Editor& editor) {
            editor.input().cancel();
            editor.document().redo();
        })
        .follows([](QAction& action, const Editor& editor) {
            action.setEnabled(isEditing(editor) && editor.document().history().canRedo());
            action.setText(Menus::tr("&Redo %1").arg(editor.document().history().redoText()).trimmed());
        });
}

void addTurn(QMenu& menu, Commands& commands, std::string_view id, const QString& text, const QString& key,
             Turn turn)
{
    Command& command = commands.add(menu, id, text).keys({key}).enabledWhen(isEditing);
    command.runs([turn, name = command.action().iconText()](Editor& editor) {
        if (editor.selection().value_or(editor.document().board().bounds()) !=
            editor.document().board().bounds()) {
            editor.applyToArea(name,
                               [turn](Design& design, Rect area) { return turnArea(design, area, turn); });
            return;
        }
        editor.setSelection({});
        editor.apply(name, [turn](Design& design, Progress) {
            design = turned(design, turn);
            return QString();
        });
    });
}

/// Esc gives up the innermost thing that is going on.
void escape(Editor& editor)
{
    editor.dismissRemark();
    editor.setSpotlight({});
    if (editor.input().cancel())
        return;
    if (editor.jobs().status())
        editor.jobs().cancelLabelled();
    else if (editor.watch() != nullptr)
        editor.setWatch(nullptr);
    else
        editor.setSelection({});
}

} // namespace

void Menus::fillEdit(QMenu& menu, Commands& commands)
{
    const auto hasSelection = [](const Editor& editor) { return isEditing(editor) && editor.selection(); };
    const auto onArea = [](const QString& name, void (*change)(Design&, Rect)) {
        return [name, change](Editor& editor) {
            editor.applyToArea(name, [change](Design& design, Rect area) {
                change(design, area);
                return area;
            });
        };
    };

    addHistory(menu, commands);
    menu.addSeparator();
    commands.add(menu, "cut", tr("Cu&t"))
        .keys({QKeySequence::Cut})
        .enabledWhen(hasSelection)
        .runs([cut = onArea(tr("Cut"), cutArea)](Editor& editor) {
            if (copySelection(editor))
                cut(editor);
        });
    commands.add(menu, "copy", tr("&Copy"))
        .keys({QKeySequence::Copy})
        .enabledWhen(isEditing)
        .runs(copySelection);
    commands.add(menu, "paste", tr("&Paste"))
        .keys({QKeySequence::Paste})
        .enabledWhen(isEditing)
        .runs([&commands](Editor&) { paste(commands.workspace()); });
    commands.add(menu, "clear", tr("C&lear"))
        .keys({QKeySequence::Delete, Qt::Key_Backspace})
        .enabledWhen(hasSelection)
        .runs(onArea(tr("Clear"), clearArea));
    commands.add(menu, "fill", tr("&Fill with Walls"))
        .enabledWhen(isEditing)
        .runs(onArea(tr("Fill with Walls"), fillArea));
    menu.addSeparator();
    commands.add(menu, "select-all", tr("Select &All"))
        .keys({QKeySequence::SelectAll})
        .enabledWhen(isEditing)
        .runs([](Editor& editor) { editor.setSelection(editor.document().board().bounds()); });
    commands.add(menu, "escape", tr("Cancel or &Deselect")).keys({Qt::Key_Escape}).runs(escape);
    menu.addSeparator();
    addTurn(menu, commands, "flip-left-right", tr("Flip Left to R&ight"), u"F"_s, Turn::FlipLeftRight);
    addTurn(menu, commands, "flip-top-bottom", tr("Flip Top to &Bottom"), u"Shift+F"_s, Turn::FlipTopBottom);
    addTurn(menu, commands, "rotate-right", tr("Rotate Clock&wise"), u"R"_s, Turn::Clockwise);
    addTurn(menu, commands, "rotate-left", tr("Rotate A&nticlockwise"), u"Shift+R"_s, Turn::Anticlockwise);
}

} // namespace mazewright
