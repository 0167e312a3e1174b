#include "core/edit/transform.h"
#include "core/level/painting.h"
#include "ui/actions/clipboard.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/document/collection_document.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void addHistory(QMenu& menu, Commands& commands)
{
    Workspace& workspace = commands.workspace();
    commands.add(menu, "undo", Menus::tr("&Undo"), {QKeySequence::Undo})
        .icon("undo")
        .keepsGestureOpen()
        .runs([&workspace](Editor& editor) {
            if (CollectionDocument* collection = workspace.activeCollection()) {
                collection->history().undo();
                return;
            }
            // What is half done is the latest thing, and the only one to go.
            if (editor.input().isMidway() && editor.document().floating() == nullptr) {
                editor.input().cancel();
                return;
            }
            editor.input().endStroke();
            editor.dismissRemark();
            editor.document().undo();
        })
        .follows([&workspace](QAction& action, const Editor& editor) {
            std::optional<QString> step =
                editor.input().isMidway() ? QString() : editor.document().undoText();
            if (CollectionDocument* collection = workspace.activeCollection())
                step = collection->history().canUndo() ? std::optional(collection->history().undoText())
                                                       : std::nullopt;
            action.setEnabled(isEditing(editor) && step);
            action.setText(Menus::tr("&Undo %1").arg(step.value_or(QString())).trimmed());
        });
    commands.add(menu, "redo", Menus::tr("&Redo"), {u"Ctrl+Shift+Z"_s, u"Ctrl+Y"_s, QKeySequence::Redo})
        .icon("redo")
        .runs([&workspace](Editor& editor) {
            CollectionDocument* collection = workspace.activeCollection();
            collection != nullptr ? collection->history().redo() : editor.document().redo();
        })
        .follows([&workspace](QAction& action, const Editor& editor) {
            const Document& document = editor.document();
            CollectionDocument* collection = workspace.activeCollection();
            const QUndoStack& history = collection != nullptr ? collection->history() : document.history();
            action.setEnabled(isEditing(editor) && history.canRedo() && document.floating() == nullptr);
            action.setText(Menus::tr("&Redo %1").arg(history.redoText()).trimmed());
        });
}

void addTurn(QMenu& menu, Commands& commands, std::string_view id, const QString& text, const QString& key,
             Turn turn)
{
    Command& command = commands.add(menu, id, text, {key})
                           .needsSquares("flipping or turning")
                           .enabledWhen(isEditing)
                           .keepsGestureOpen();
    command.runs([turn, name = command.action().iconText()](Editor& editor) {
        editor.input().finish();
        Document& document = editor.document();
        const Rect whole = document.board().bounds();
        if (document.floating() != nullptr || document.selection().value_or(whole) != whole) {
            editor.changeFloating(name, [turn](Floating& block) { block.turn(turn); });
            return;
        }
        const auto turnAll = [turn](Design& design, Progress) {
            design = turned(design, turn);
            if (pacmanLevelIn(design) != nullptr)
                moveDoorToTop(asLevel(design));
            return QString();
        };
        editor.apply(name, turnAll, [&document] { document.setSelection({}); });
    });
}

bool isPasteFloating(const Document& document)
{
    return document.floating() != nullptr && !document.floating()->source();
}

void cutSelection(Editor& editor)
{
    if (!copySelection(editor))
        return;
    // What a floating selection only hovers over stays.
    const bool wasPasted = isPasteFloating(editor.document());
    editor.document().putBack();
    if (!wasPasted)
        editor.applyToArea(Menus::tr("Cut"),
                           [](Design& design, Rect area, Progress) { cutArea(design, area); });
}

void clearSelection(Editor& editor)
{
    editor.input().finish();
    if (isPasteFloating(editor.document()))
        editor.document().putBack();
    else
        editor.applyToArea(Menus::tr("Clear"),
                           [](Design& design, Rect area, Progress) { clearArea(design, area); });
}

/// Esc gives up the innermost thing that is going on in this tab, and then the opening of a file. It never
/// stops a save.
void escape(Editor& editor)
{
    editor.dismissRemark();
    editor.setSpotlight({});
    Document& document = editor.document();
    const auto isOwn = [&editor](const Jobs::Spec& job) {
        return job.owner == &editor && job.kind != Jobs::Kind::Save;
    };
    // A run hides the tool, and with it a walk that Esc would restart.
    if (isEditing(editor) && (editor.input().cancel() || document.floating() != nullptr)) {
        document.putBack();
        return;
    }
    if (editor.jobs().cancelLatest(isOwn))
        return;
    if (editor.preferences()->isPresenting)
        editor.preferences().set(&Choices::isPresenting, false);
    else if (editor.watch() != nullptr)
        stopWatching(editor);
    else if (reviewOf(editor))
        editor.attached<Reviewer>().setReview({});
    else if (document.selection())
        document.setSelection({});
    else
        editor.jobs().cancelLatest([](const Jobs::Spec& job) { return job.kind == Jobs::Kind::Open; });
}

} // namespace

void Menus::fillEdit(QMenu& menu, Commands& commands)
{
    const auto hasSelection = [](const Editor& editor) {
        return isEditing(editor) && editor.document().selection();
    };
    addHistory(menu, commands);
    menu.addSeparator();
    commands.add(menu, "cut", tr("Cu&t"), {QKeySequence::Cut})
        .enabledWhen(hasSelection)
        .keepsGestureOpen()
        .runs(cutSelection);
    commands.add(menu, "copy", tr("&Copy"), {QKeySequence::Copy})
        .enabledWhen(isEditing)
        .keepsGestureOpen()
        .runs(copySelection);
    commands.add(menu, "paste", tr("&Paste"), {QKeySequence::Paste})
        .enabledWhen([](const Editor& editor) {
            return isEditing(editor) || (reviewOf(editor) && reviewOf(editor)->work);
        })
        .runs([&commands](Editor&) { paste(commands.workspace()); });
    commands.add(menu, "clear", tr("C&lear"), {QKeySequence::Delete, Qt::Key_Backspace})
        .enabledWhen(hasSelection)
        .keepsGestureOpen()
        .runs(clearSelection);
    commands.add(menu, "fill", tr("&Fill with Walls")).enabledWhen(isEditing).runs([](Editor& editor) {
        editor.applyToArea(tr("Fill with Walls"),
                           [](Design& design, Rect area, Progress) { fillArea(design, area); });
    });
    menu.addSeparator();
    commands.add(menu, "select-all", tr("Select &All"), {QKeySequence::SelectAll})
        .needsSquares("a selection")
        .enabledWhen(isEditing)
        .runs([](Editor& editor) { editor.document().setSelection(editor.document().board().bounds()); });
    commands.add(menu, "escape", tr("Cancel or &Deselect"), {Qt::Key_Escape}).keepsGestureOpen().runs(escape);
    menu.addSeparator();
    addTurn(menu, commands, "flip-left-right", tr("Flip Left to R&ight"), u"F"_s, Turn::FlipLeftRight);
    addTurn(menu, commands, "flip-top-bottom", tr("Flip Top to &Bottom"), u"Shift+F"_s, Turn::FlipTopBottom);
    addTurn(menu, commands, "rotate-right", tr("Rotate Clock&wise"), u"R"_s, Turn::Clockwise);
    addTurn(menu, commands, "rotate-left", tr("Rotate A&nticlockwise"), u"Shift+R"_s, Turn::Anticlockwise);
}

} // namespace mazewright
