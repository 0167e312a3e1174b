#include "core/model/words.h"
#include "ui/actions/menus.h"
#include "ui/actions/reviews.h"
#include "ui/actions/run_exports.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/check_dialog.h"
#include "ui/editor/workspace.h"
#include "ui/features/reviewer.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/appearance.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// While the user chooses, nothing else may make the choices.
bool canGoOn(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->canAdvance() && !editor.watch()->isUserChoosing();
}

bool isWatchingSolver(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->carving() == nullptr &&
           editor.watch()->chooser() != Watch::Chooser::Program;
}

bool canGoBack(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->canRetreat();
}

void addTransport(QMenu& menu, Commands& commands)
{
    const auto addSeek = [&](std::string_view id, const QString& text, const QKeySequence& key,
                             std::int64_t (*target)(const Player&)) -> Command& {
        return commands.add(menu, id, text, {key}).icon(id).runs([target](Editor& editor) {
            editor.dismissRemark();
            editor.watch()->seek(target(editor.watch()->player()));
        });
    };
    const auto addMove = [&](std::string_view id, const QString& text, const QKeySequence& key,
                             void (Playback::*move)()) -> Command& {
        return commands.add(menu, id, text, {key}).icon(id).runs([move](Editor& editor) {
            editor.dismissRemark();
            (editor.watch()->*move)();
        });
    };
    const auto hasBacktracks = [](const Editor& editor) {
        if (!canGoOn(editor) || editor.watch()->player().atEnd())
            return false;
        const auto& kinds = editor.watch()->player().recording().kinds;
        return std::ranges::any_of(kinds, [](const StepKind* kind) { return kind->isBacktrack(); });
    };

    commands.add(menu, "play", Menus::tr("&Play or Pause"), {Qt::Key_Space})
        .follows(
            [&menu](QAction&, const Editor& editor) { menu.menuAction()->setVisible(isWatching(editor)); })
        .enabledWhen([](const Editor& editor) {
            return isWatching(editor) && (!editor.watch()->isUserChoosing() || editor.watch()->canAdvance());
        })
        .follows(
            [play = iconNamed("play"), pause = iconNamed("pause")](QAction& action, const Editor& editor) {
                const QIcon& icon = isWatching(editor) && editor.watch()->isPlaying() ? pause : play;
                if (action.icon().cacheKey() != icon.cacheKey())
                    action.setIcon(icon);
            })
        .runs([](Editor& editor) {
            editor.watch()->isPlaying() ? editor.watch()->pause() : editor.watch()->play();
        });
    addMove("step", Menus::tr("&Step"), Qt::Key_Right, &Playback::advance).enabledWhen(canGoOn);
    addMove("step-back", Menus::tr("Step &Back"), Qt::Key_Left, &Playback::retreat)
        .enabledWhen(canGoBack)
        .follows([](QAction& action, const Editor& editor) {
            // While the user chooses, Left means west.
            action.setShortcut(isWatching(editor) && editor.watch()->isUserChoosing() ? Qt::Key_Backspace
                                                                                      : Qt::Key_Left);
        });
    addSeek("to-dead-end", Menus::tr("To the Next &Dead End"), Qt::Key_Down, [](const Player& player) {
        return player.nextDeadEnd();
    }).enabledWhen(hasBacktracks);
    addSeek("to-backtrack-end", Menus::tr("To the End of This Backtrac&k"), Qt::Key_Up,
            [](const Player& player) { return player.endOfBacktrack(); })
        .enabledWhen(hasBacktracks);
    addSeek("to-start", Menus::tr("To the Be&ginning"), Qt::Key_Home, [](const Player&) {
        return std::int64_t{0};
    }).enabledWhen([](const Editor& editor) {
        return canGoBack(editor) || (isWatching(editor) && editor.watch()->isPlaying());
    });
    addSeek("to-end", Menus::tr("To the &End"), Qt::Key_End, [](const Player&) {
        return std::numeric_limits<std::int64_t>::max();
    }).enabledWhen([](const Editor& editor) { return isWatching(editor) && editor.watch()->canAdvance(); });
}

void addOptions(QMenu& menu, Commands& commands)
{
    commands.add(menu, "line-by-line", Menus::tr("&Line by Line"), {Qt::Key_F7})
        .toggles(&Choices::goesLineByLine)
        .enabledWhen(
            [](const Editor& editor) { return isWatching(editor) && editor.watch()->canGoLineByLine(); });
    commands.add(menu, "as-python", Menus::tr("Code as Pyt&hon"))
        .toggles(&Choices::showsPython)
        .enabledWhen([](const Editor& editor) {
            return isWatching(editor) && !editor.watch()->player().algorithm().lineNotes.empty();
        });
    commands.add(menu, "follow", Menus::tr("Follow the C&urrent Room")).toggles(&Choices::followsRun);
    commands.add(menu, "present", Menus::tr("P&resentation Mode"), {shortcut::present()})
        .toggles(&Choices::isPresenting)
        .keepsGestureOpen();
}

/// A generator is offered beside a generator, and a solver beside a solver.
void fillRivals(QMenu& menu, Commands& commands)
{
    const auto add = [&](const auto& algorithm, bool carves) -> Command& {
        return commands.add(menu, concat("rival-", algorithm.id), toQt(algorithm.title))
            .visibleWhen([&algorithm, carves](const Editor& editor) {
                return isWatching(editor) && editor.watch()->chooser() == Watch::Chooser::Chance &&
                       carves == (editor.watch()->carving() != nullptr) &&
                       &editor.watch()->player().algorithm() != &algorithm;
            })
            .runs([&algorithm](Editor& editor) { compareWith(editor, algorithm); });
    };
    for (const Generator* generator : generators())
        add(*generator, true).enabledWhen([generator](const Editor& editor) {
            return !whyNotOn(*generator, editor.document().tiling());
        });
    for (const Solver* solver : solvers())
        add(*solver, false);
    menu.addSeparator();
    commands.add(menu, "no-rival", Menus::tr("&Nothing"))
        .enabledWhen(
            [](const Editor& editor) { return isWatching(editor) && editor.watch()->rival() != nullptr; })
        .follows([&menu](QAction&, const Editor& editor) {
            menu.menuAction()->setEnabled(isWatching(editor) &&
                                          editor.watch()->chooser() == Watch::Chooser::Chance);
        })
        .runs([](Editor& editor) { editor.watch()->setRival(nullptr); });
}

void addChecks(QMenu& menu, Commands& commands)
{
    Workspace& workspace = commands.workspace();
    commands.add(menu, "check-maze", Menus::tr("Check My &Maze"), {Qt::Key_F8})
        .enabledWhen(isEditing)
        .runs([&workspace](Editor& editor) { checkMaze(workspace, editor); });
    commands.add(menu, "run-program", Menus::tr("Check a Program, a L&og or a Class…"), {u"Shift+F8"_s})
        .runs([&workspace](Editor& editor) {
            if (const auto work =
                    askForWorkToCheck(&editor, mazeForSolvers(editor), editor.document().name()))
                checkWork(workspace, editor, *work);
        });
    commands.add(menu, "run-again", Menus::tr("Check It &Again"), {u"Ctrl+F8"_s})
        .visibleWhen(
            [](const Editor& editor) { return reviewOf(editor) && reviewOf(editor)->canBeRepeated(); })
        .runs([&workspace](Editor& editor) { checkWork(workspace, editor, reviewOf(editor)->work.value()); });
}

void fillHandouts(QMenu& menu, Commands& commands)
{
    commands.add(menu, "export-gif", Menus::tr("Save as &Animated GIF or Web Page…"))
        .enabledWhen(isWatching)
        .runs(exportRun);
    commands.add(menu, "export-step", Menus::tr("Save This Step as a &Picture…"))
        .enabledWhen(isWatching)
        .runs(exportStepPicture);
    commands.add(menu, "export-steps", Menus::tr("Save Step Tab&le…"))
        .enabledWhen(isWatching)
        .runs(exportStepTable);
    commands.add(menu, "tracing-sheet", Menus::tr("Print Tracing &Sheets…")).runs(printTracingSheetFor);
}

} // namespace

void Menus::fillWatch(QMenu& menu, Commands& commands)
{
    commands.add(menu, "watch", tr("&Watch the Generator"), {Qt::Key_F5})
        .icon("play")
        .enabledWhen(isEditingMaze)
        .runs([](Editor& editor) { watchGenerator(editor, Watch::Chooser::Chance); });
    commands.add(menu, "you-choose", tr("&You Choose Each Step"), {u"Shift+F5"_s})
        .enabledWhen(isEditingMaze)
        .runs([](Editor& editor) { watchGenerator(editor, Watch::Chooser::User); });

    commands.add(menu, "watch-solver", tr("Watch the Sol&ver"), {Qt::Key_F6})
        .icon("play")
        .enabledWhen(canSolve)
        .runs([](Editor& editor) { watchSolver(editor, Watch::Chooser::Chance); });
    commands.add(menu, "you-solve", tr("You Choose the Solver's Steps"), {u"Shift+F6"_s})
        .enabledWhen(canSolve)
        .runs([](Editor& editor) { watchSolver(editor, Watch::Chooser::User); });
    commands.add(menu, "test-yourself", tr("You Choose, with No H&ints"), {shortcut::chooseUnaided()})
        .enabledWhen([](const Editor& editor) { return isEditingMaze(editor) || isWatchingSolver(editor); })
        .runs([](Editor& editor) {
            (isWatchingSolver(editor) ? watchSolver : watchGenerator)(editor, Watch::Chooser::UserUnaided);
        });
    fillRivals(*menu.addMenu(tr("Si&de by Side With")), commands);
    menu.addSeparator();
    addChecks(menu, commands);
    menu.addSeparator();
    addTransport(*menu.addMenu(tr("&Go")), commands);
    addOptions(menu, commands);
    menu.addSeparator();
    commands.add(menu, "finish", tr("&Finish and Keep the Maze"), {Qt::Key_Return, Qt::Key_Enter})
        .visibleWhen(isWatching)
        .enabledWhen(canKeepRun)
        .runs(finishWatch);
    commands.add(menu, "keep-step", tr("Keep &This Step"))
        .visibleWhen(isWatching)
        .enabledWhen(canKeepRun)
        .runs(keepThisStep)
        .action()
        .setToolTip(tr("Stop here, and keep the half-carved maze to draw on"));
    commands.add(menu, "stop-watching", tr("&Cancel"))
        .visibleWhen(isWatching)
        .runs(stopWatching)
        .action()
        .setToolTip(tr("Leave the maze as it was (Esc)"));
    menu.addSeparator();
    fillHandouts(*menu.addMenu(tr("Ha&ndouts")), commands);
}

} // namespace mazewright
