#include "core/convert/conversion.h"
#include "core/edit/dead_ends.h"
#include "core/edit/drawing.h"
#include "core/edit/entrances.h"
#include "core/edit/repair.h"
#include "core/game/maze_to_game.h"
#include "core/level/wall_art.h"
#include "core/model/random.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/menus.h"
#include "ui/actions/pictures_in.h"
#include "ui/actions/puzzle_exports.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/features/game_link.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// A command that changes the selection, or the whole, and is named in the history as in the menu.
Command& addOperation(QMenu& menu, Commands& commands, std::string_view id, const QString& text,
                      const DesignChange<void, Rect, Progress>& operation)
{
    Command& command = commands.add(menu, id, text).enabledWhen(isEditing);
    return command.runs([operation, name = command.action().iconText()](Editor& editor) {
        editor.applyToArea(name, operation);
    });
}

void askToBraid(Editor& editor)
{
    const auto share = askForBraidShare(&editor);
    if (!share)
        return;
    const BraidOptions options{*share, freshSeed(), editor.document().selection(), editor.mirror()};
    editor.applyToArea(Menus::tr("Braid"),
                       [options](Maze& maze, Rect, Progress progress) { braid(maze, options, progress); });
}

void askToResize(Editor& editor)
{
    refuseIfSmooth(editor.document().tiling(), "resizing");
    if (const auto resize = askForResize(&editor, editor.document().design())) {
        editor.apply(Menus::tr("Resize"), [resize = *resize](Design& design, Progress) {
            const Maze* before = mazeIn(design);
            const bool hadEntrances = before != nullptr && hasEntrances(*before);
            const bool hadUsualEnds = hadEntrances && before->markers() == before->tiling().usualEnds();
            if (hadEntrances)
                closeEntrances(asMaze(design));
            design = resize.outline ? Design(reoutlined(design, *resize.outline))
                                    : resized(design, resize.size, resize.anchor);
            if (hadUsualEnds)
                asMaze(design).setMarkers(tilingOf(design).usualEnds());
            const bool losesOne = hadEntrances && openEntrances(asMaze(design)) > 0 && !hadUsualEnds;
            return losesOne ? Menus::tr("A start or a goal that is not at the outer wall has no entrance.")
                            : QString();
        });
    }
}

void convert(Workspace& workspace)
{
    Editor& editor = workspace.current();
    finishIfEnded(editor);
    const auto work = [design = editor.shown()](Progress progress) {
        return match(
            *design, [&](const Level& level) -> Design { return mazeFrom(level, progress); },
            [&](const Maze& maze) -> Design {
                return isGameMaze(maze) ? gameLevelFrom(maze)
                                        : layOut(maze, RoomLayout::regular(maze.size(), defaultPitch),
                                                 Dialect::pacman(), progress);
            });
    };
    workspace.jobs().start(editor.job(Menus::tr("Convert")), work, [&workspace, &editor](Design design) {
        // Adding a tab may close the one that this came from.
        const FileStamps stamps = lastExportOf(editor).stamps;
        const Mirror mirror = editor.mirror();
        const auto target = gameTargetIn(lastExportOf(editor).recipe);
        Editor& added = workspace.add(std::move(design), target ? toQt(target->name) : QString());
        added.setMirror(mirror);
        if (target) {
            setLastGameExport(added, *target);
            lastExportOf(added).stamps = stamps;
        }
        added.document().setModified(true);
        added.remark(Menus::tr("This is a new document. The original is in its own tab, unchanged."));
    });
}

void toggleEntrances(Editor& editor)
{
    editor.apply(Menus::tr("Entrances"), [](Maze& maze, Progress) {
        maze.setMarkers(markersInEffect(maze));
        if (hasEntrances(maze)) {
            closeEntrances(maze);
            return QString();
        }
        if (!maze.markers().start && maze.markers().goals.empty())
            return Menus::tr("Place the start and the goal first.");
        if (openEntrances(maze) == 0)
            return QString();
        return hasEntrances(maze)
                   ? Menus::tr("The outer wall is open. An end that lies inside the maze keeps its marker.")
                   : Menus::tr("Only a start or a goal at an outer wall gets an entrance.");
    });
}

void addPuzzleCommands(QMenu& menu, Commands& commands)
{
    commands.add(menu, "harder", Menus::tr("Make &Harder"), {u"]"_s}).editsMazes().runs([](Editor& editor) {
        changeEffort(editor, Effort::More);
    });
    commands.add(menu, "easier", Menus::tr("Make Eas&ier"), {u"["_s}).editsMazes().runs([](Editor& editor) {
        changeEffort(editor, Effort::Less);
    });
    commands.add(menu, "entrances", Menus::tr("&Entrances"), {Qt::Key_N})
        .editsMazes()
        .checkedWhen(
            [](const Editor& editor) { return showsMaze(editor) && hasEntrances(*editor.document().maze()); })
        .runs(toggleEntrances);
    commands.add(menu, "set-title", Menus::tr("Title…")).editsMazes().runs(editTitle);
}

void addRepairs(QMenu& menu, Commands& commands)
{
    addOperation(menu, commands, "connect", Menus::tr("&Connect Regions"),
                 [](Maze& maze, Rect, Progress progress) { connectRegions(maze, progress); })
        .visibleWhen(showsMaze);
    addOperation(menu, commands, "remove-loops", Menus::tr("Remove L&oops"),
                 [](Maze& maze, Rect, Progress progress) { removeLoops(maze, progress); })
        .visibleWhen(showsMaze);
    addOperation(menu, commands, "far-apart", Menus::tr("Put Start and Goal &Farthest Apart"),
                 [](Design& design, Rect, Progress progress) { placeEndsFarApart(design, progress); });
    const auto isPacman = [](const Editor& editor) {
        return pacmanLevelIn(editor.document().design()) != nullptr;
    };
    addOperation(menu, commands, "draw-pictures", Menus::tr("Draw &Wall Pictures"),
                 [](Level& level, Rect, Progress) { drawMissingSprites(level); })
        .visibleWhen(isPacman);
    commands.add(menu, "check-game", Menus::tr("Check for the Finished Ga&me"))
        .visibleWhen(isPacman)
        .checkedWhen([](const Editor& editor) { return editor.attached<GameLink>().checksForGame(); })
        .runs([](Editor& editor) {
            editor.attached<GameLink>().setUse(
                editor.attached<GameLink>().checksForGame() ? Use::Any : Use::FinishedGame);
        });
}

} // namespace

void Menus::fillMaze(QMenu& menu, Commands& commands)
{
    commands.add(menu, "generate", tr("&Generate"), {u"Ctrl+G"_s})
        .icon("generate")
        .enabledWhen(isEditingMaze)
        .runs([](Editor& editor) { generateIn(editor); });
    addPuzzleCommands(menu, commands);
    addOperation(menu, commands, "lock-passages", tr("&Lock Every Passage"),
                 [](Maze& maze, Rect area, Progress) { lockPassages(maze, area); })
        .keys({shortcut::lockPassages()})
        .visibleWhen(showsMaze);
    addOperation(menu, commands, "unlock", tr("&Unlock All"),
                 [](Maze& maze, Rect area, Progress) { unlockAll(maze, area); })
        .keys({u"Ctrl+Shift+L"_s})
        .visibleWhen(showsMaze);
    menu.addSeparator();
    commands.add(menu, "braid", tr("&Braid…")).editsMazes().runs(askToBraid);
    addOperation(menu, commands, "pair-dead-ends", tr("Pair Dead Ends as &Portals"),
                 [](Design& design, Rect area, Progress progress) { pairDeadEnds(design, area, progress); });
    menu.addSeparator();
    addRepairs(menu, commands);
    menu.addSeparator();
    commands.add(menu, "resize", tr("&Resize…")).enabledWhen(isEditing).runs(askToResize);
    commands.add(menu, "trace", {})
        .enabledWhen(isEditing)
        .follows([](QAction& action, const Editor& editor) {
            action.setText(editor.underlay().has_value() ? tr("&Take the Picture Away")
                                                         : tr("&Trace a Picture…"));
        })
        .runs([](Editor& editor) {
            editor.underlay().has_value() ? setUnderlay(editor, {}) : tracePicture(editor);
        });
    commands.add(menu, "convert", {})
        .runs([&commands](Editor&) { convert(commands.workspace()); })
        .follows([](QAction& action, const Editor& editor) {
            action.setText(byKind(editor.document().design(), tr("Con&vert to Pacmancode Level"),
                                  tr("Con&vert to Maze")));
        });
    fillLegend(menu, commands);
}

} // namespace mazewright
