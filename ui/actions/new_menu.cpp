#include "core/game/maze_to_game.h"
#include "ui/actions/document_files.h"
#include "ui/actions/menus.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/game_dialogs.h"
#include "ui/dialogs/new_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/workspace.h"
#include "ui/system/shortcuts.h"

#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void makeShapedMaze(Workspace& workspace)
{
    if (const auto shaped =
            askForShape(&workspace, workspace.jobs(), workspace.current().document().design()))
        workspace.add(*shaped->design, shaped->name).document().setModified(true);
}

void startLesson(Workspace& workspace)
{
    // Its stack fits the panel, and the run takes under half a minute.
    constexpr int side = 6;
    workspace.preferences().set(&Choices::generator, &backtracker::entry);
    watchGenerator(workspace.add(Maze(side, side), Menus::tr("Lesson")), Watch::Chooser::Chance);
}

void makeArcadeLevel(Workspace& workspace)
{
    if (auto chosen = askForArcadeLevel(&workspace, workspace.jobs())) {
        Editor& editor = workspace.add(std::move(chosen->level));
        editor.document().setModified(true);
        editor.setMirror({.leftRight = true});
        editor.remark(
            Menus::tr("Made from seed %1. Paint on it, or press F9 to play it in your copy of the game.")
                .arg(chosen->seed));
    }
}

void makeDungeon(Workspace& workspace)
{
    const std::optional<NewCollection> chosen = askForDungeon(&workspace, workspace.jobs());
    if (!chosen)
        return;
    const auto failed = [&workspace](const std::exception& error) {
        tell(&workspace, Menus::tr("The dungeon was not made."), describe(error));
    };
    workspace.jobs().start({Menus::tr("Making the dungeon"), &workspace, failed, Jobs::Kind::Open},
                           chosen->make, [&workspace](NewCollection::Made made) {
                               Editor& editor = workspace.add(std::move(made.designs.front()));
                               editor.document().setModified(true);
                               editor.remark(
                                   Menus::tr("Paint on it, and Problems says if it can no longer be won. K "
                                             "lets you walk it, and F9 plays it in your own game."));
                           });
}

/// What people come to make. Each has a picture of its own name in resources/gallery.
void fillPictured(QMenu& menu, Commands& commands, CollectionFiles& collections)
{
    Workspace& workspace = commands.workspace();
    const auto add = [&](std::string_view id, const QString& text, const QString& about,
                         const std::function<void(Workspace&)>& make) -> Command& {
        Command& command =
            commands.add(menu, id, text).runs([&workspace, make](Editor&) { make(workspace); });
        command.action().setWhatsThis(about);
        return command;
    };
    add("new-maze", Menus::tr("&Maze…"), Menus::tr("To draw by hand, or generate"), [](Workspace& tabs) {
        if (auto maze = askForNewMaze(&tabs))
            tabs.add(std::move(*maze));
    });
    // Its key works while the dialog is closed.
    workspace.addAction(&add("new-shape", Menus::tr("&Shape or Name…"),
                             Menus::tr("Also bridges and hidden pictures"), makeShapedMaze)
                             .keys({shortcut::newShape()})
                             .action());
    add("new-book", Menus::tr("&Book…"), Menus::tr("Mazes for an age, with a cover"),
        [&collections](Workspace&) { collections.create(askForNewBook); });
    add("new-lesson", Menus::tr("&Lesson"), Menus::tr("Watch backtracking, with its stack"), startLesson);
    add("new-arcade", Menus::tr("&Game Level…"), Menus::tr("For the pacmancode game"), makeArcadeLevel);
    add("new-dungeon", Menus::tr("&Dungeon…"), Menus::tr("Keys and doors, for your own game"), makeDungeon);
}

void fillMoreLevels(QMenu& menu, Commands& commands, CollectionFiles& collections)
{
    Workspace& workspace = commands.workspace();
    commands.add(menu, "new-set", Menus::tr("Set of &Levels…")).runs([&collections](Editor&) {
        collections.create(askForNewSet);
    });
    commands.add(menu, "new-game", Menus::tr("Game Level from a Ma&ze")).runs([&workspace](Editor&) {
        workspace.add(gameTemplate())
            .remark(Menus::tr("Take walls down to draw corridors, or press Generate or Watch. The level "
                              "follows on the left."));
    });
    commands.add(menu, "new-level", Menus::tr("&Empty Level")).runs([&workspace](Editor&) {
        workspace.add(emptyGameLevel());
    });
}

void fillSamples(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    const auto add = [&](std::string_view file, const QString& title) {
        commands.add(menu, file, title).runs([&files, file, title](Editor&) {
            files.openSample(file, title);
        });
    };
    add("heart.maze", Menus::tr("Heart"));
    add("round.maze", Menus::tr("Round Maze"));
    add("honeycomb.maze", Menus::tr("Honeycomb"));
    add("classroom.maze", Menus::tr("Classroom Maze"));
    add("portals.maze", Menus::tr("Islands and Portals"));
    add("arcade.txt", Menus::tr("Game Level"));
    add("coins.ber", Menus::tr("Coins and an Exit"));
    add("dungeon.txt", Menus::tr("Dungeon"));
    add("first-level.txt", Menus::tr("Tutorial Level"));
    add("broken-level.txt", Menus::tr("Level to Mend"));
}

} // namespace

void Menus::addNew(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    // These are shown in the dialog alone.
    const Offers offers{new QMenu(&menu),
                        {new QMenu(tr("M&ore Levels"), &menu), new QMenu(tr("Sam&ples"), &menu)}};
    fillPictured(*offers.pictured, commands, files.collections());
    fillMoreLevels(*offers.others[0], commands, files.collections());
    fillSamples(*offers.others[1], commands, files);
    commands.add(menu, "new", tr("&New…"), {QKeySequence::New}).icon("new").runs([offers](Editor& editor) {
        if (QAction* chosen = askWhatToMake(editor.window(), offers))
            chosen->trigger();
    });
}

} // namespace mazewright
