#include "ui/actions/exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/editor/editor.h"
#include "ui/widgets/appearance.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

bool isCarving(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->carving() != nullptr;
}

/// While the user chooses, nothing else may make the choices.
bool canGoOn(const Editor& editor)
{
    return isWatching(editor) && !editor.watch()->player().atEnd() && !editor.watch()->isUserChoosing();
}

bool canGoBack(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->player().step() > 0;
}

void addTransport(QMenu& menu, Commands& commands)
{
    const auto addSeek = [&](std::string_view id, const QString& text, const QKeySequence& key,
                             std::int64_t (*target)(const Player&)) -> Command& {
        return commands.add(menu, id, text).keys({key}).icon(id).runs([target](Editor& editor) {
            editor.dismissRemark();
            editor.watch()->seek(target(editor.watch()->player()));
        });
    };
    const auto hasBacktracks = [](const Editor& editor) {
        if (!canGoOn(editor))
            return false;
        const auto& kinds = editor.watch()->player().recording().kinds;
        return std::ranges::any_of(kinds, [](const StepKind* kind) { return kind->isBacktrack(); });
    };

    commands.add(menu, "play", Menus::tr("&Play or Pause"))
        .keys({Qt::Key_Space})
        .enabledWhen(
            [](const Editor& editor) { return isWatching(editor) && !editor.watch()->isUserChoosing(); })
        .follows(
            [play = iconNamed("play"), pause = iconNamed("pause")](QAction& action, const Editor& editor) {
                const QIcon& icon = isWatching(editor) && editor.watch()->isPlaying() ? pause : play;
                if (action.icon().cacheKey() != icon.cacheKey())
                    action.setIcon(icon);
            })
        .runs([](Editor& editor) {
            editor.watch()->isPlaying() ? editor.watch()->pause() : editor.watch()->play();
        });
    addSeek("step", Menus::tr("&Step"), Qt::Key_Right, [](const Player& player) {
        return player.step() + 1;
    }).enabledWhen(canGoOn);
    addSeek("step-back", Menus::tr("Step &Back"), Qt::Key_Left,
            [](const Player& player) { return player.step() - 1; })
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
    }).enabledWhen(canGoBack);
    addSeek("to-end", Menus::tr("To the &End"), Qt::Key_End, [](const Player& player) {
        return player.recording().steps;
    }).enabledWhen([](const Editor& editor) {
        return isWatching(editor) && editor.watch()->player().step() < editor.watch()->lastStep();
    });
}

} // namespace

void Menus::fillWatch(QMenu& menu, Commands& commands)
{
    commands.add(menu, "watch", tr("&Watch the Generator"))
        .keys({Qt::Key_F5})
        .icon("play")
        .enabledWhen(isEditingMaze)
        .runs([](Editor& editor) { watchGenerator(editor, Watch::Chooser::Chance); });
    commands.add(menu, "you-choose", tr("&You Choose Each Step"))
        .keys({u"Shift+F5"_s})
        .enabledWhen(isEditingMaze)
        .runs([](Editor& editor) { watchGenerator(editor, Watch::Chooser::User); });
    commands.add(menu, "watch-solver", tr("Watch the Sol&ver"))
        .keys({Qt::Key_F6})
        .icon("play")
        .enabledWhen(isEditing)
        .runs(watchSolver);
    menu.addSeparator();
    addTransport(menu, commands);
    commands.add(menu, "follow", tr("F&ollow the Current Room"))
        .checkedWhen([](const Editor& editor) { return editor.preferences()->followsRun; })
        .runs([](Editor& editor) {
            editor.preferences().set(&Choices::followsRun, !editor.preferences()->followsRun);
        });
    menu.addSeparator();
    commands.add(menu, "finish", tr("&Finish and Keep the Maze"))
        .keys({Qt::Key_Return, Qt::Key_Enter})
        .enabledWhen(isCarving)
        .runs(finishWatch);
    commands.add(menu, "keep-step", tr("Keep &This Step"))
        .enabledWhen(isCarving)
        .runs(keepThisStep)
        .action()
        .setToolTip(tr("Stop here, and keep the half-carved maze to draw on"));
    commands.add(menu, "stop-watching", tr("&Cancel"))
        .enabledWhen(isWatching)
        .runs(stopWatching)
        .action()
        .setToolTip(tr("Leave the maze as it was (Esc)"));
    menu.addSeparator();
    commands.add(menu, "export-gif", tr("Save as &Animated GIF…")).enabledWhen(isWatching).runs(exportGif);
    commands.add(menu, "export-steps", tr("Save Step Tab&le…")).enabledWhen(isWatching).runs(exportStepTable);
}

} // namespace mazewright
