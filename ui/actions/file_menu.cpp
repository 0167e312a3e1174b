#include "core/game/maze_to_game.h"
#include "ui/actions/document_files.h"
#include "ui/actions/exports.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/game_runner.h"
#include "ui/actions/menus.h"
#include "ui/actions/puzzle_exports.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/system/shortcuts.h"

#include <QDir>
#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void fillNew(QMenu& menu, Commands& commands, CollectionFiles& collections)
{
    Workspace& workspace = commands.workspace();
    commands.add(menu, "new", Menus::tr("&Maze…"), {QKeySequence::New})
        .icon("new")
        .runs([&workspace](Editor&) {
            if (auto maze = askForNewMaze(&workspace))
                workspace.add(std::move(*maze));
        })
        .action()
        .setToolTip(Menus::tr("New Maze"));
    commands.add(menu, "new-shape", Menus::tr("&Shaped Maze…"), {u"Ctrl+Shift+N"_s})
        .runs([&workspace](Editor& editor) {
            if (const auto shaped = askForShape(&workspace, workspace.jobs(), editor.document().design()))
                workspace.add(*shaped->design, shaped->name).document().setModified(true);
        });
    menu.addSeparator();
    commands.add(menu, "new-arcade", Menus::tr("&Game Level…")).runs([&workspace](Editor&) {
        if (auto chosen = askForArcadeLevel(&workspace, workspace.jobs())) {
            Editor& editor = workspace.add(std::move(chosen->level));
            editor.setMirror({.leftRight = true});
            editor.remark(
                Menus::tr("Made from seed %1. Paint on it, or press F9 to play it in your copy of the game.")
                    .arg(chosen->seed));
        }
    });
    commands.add(menu, "new-game", Menus::tr("Game Level from a Ma&ze")).runs([&workspace](Editor&) {
        workspace.add(gameTemplate())
            .remark(Menus::tr("Take walls down to draw corridors, or press Generate or Watch. The level "
                              "follows on the left."));
    });
    commands.add(menu, "new-level", Menus::tr("&Empty Level")).runs([&workspace](Editor&) {
        workspace.add(emptyGameLevel());
    });
    menu.addSeparator();
    commands.add(menu, "new-book", Menus::tr("&Book…")).runs([&collections](Editor&) {
        collections.create(askForNewBook);
    });
    commands.add(menu, "new-set", Menus::tr("Set of &Levels…")).runs([&collections](Editor&) {
        collections.create(askForNewSet);
    });
}

void addRecentFiles(QMenu& menu, DocumentFiles& files)
{
    QMenu* recent = menu.addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : DocumentFiles::recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void addSamples(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    QMenu& samples = *menu.addMenu(Menus::tr("Open Sam&ple"));
    const auto add = [&](std::string_view file, const QString& title) {
        commands.add(samples, file, title).runs([&files, file, title](Editor&) {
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

void addGame(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    commands.add(menu, "export-game", Menus::tr("Export for &Game (pacmancode)…"))
        .needsSquares("the game")
        .runs(exportForGame);
    auto* runner = new GameRunner(files, &menu);
    commands.add(menu, "play-in-game", Menus::tr("Pla&y in Game"), {Qt::Key_F9})
        .needsSquares("the game")
        .icon("play")
        .runs([runner](Editor& editor) { runner->play(editor); });
    // Only a key. The hint bar has a button for it whenever a command has been run.
    QAction& change = commands.add(menu, "game-command", {}, {shortcut::changeGameCommand()})
                          .needsSquares("the game")
                          .runs([runner](Editor& editor) { runner->changeCommand(editor); })
                          .action();
    menu.removeAction(&change);
    commands.workspace().addAction(&change);
}

void addExports(QMenu& menu, Commands& commands)
{
    commands.add(menu, "export-level", Menus::tr("Export &Level or Text…"), {shortcut::exportLevel()})
        .needsSquares("every text format but .maze")
        .runs(exportLevel);

    commands.add(menu, "export-picture", Menus::tr("Export P&icture or Web Page…")).runs(exportPicture);
    commands.add(menu, "export-again", {}, {shortcut::exportAgain()})
        .runs(exportAgain)
        .follows([](QAction& action, const Editor& editor) {
            QString name = lastExportOf(editor).name;
            action.setText(name.isEmpty()
                               ? Menus::tr("&Export Again…")
                               : Menus::tr("&Export Again to %1").arg(name.replace(u'&', u"&&"_s)));
        });
    commands.add(menu, "print", Menus::tr("&Print or Save as PDF…"), {QKeySequence::Print})
        .runs(printOrSavePdf);
}

} // namespace

void Menus::fillFile(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    Workspace& workspace = commands.workspace();
    CollectionFiles& collections = files.collections();
    fillNew(*menu.addMenu(tr("&New")), commands, collections);
    // Its commands are shown in the collection's panel alone.
    fillCollection(*new QMenu(&menu), commands, collections);
    commands.add(menu, "open", tr("&Open…"), {QKeySequence::Open}).icon("open").runs([&files](Editor&) {
        files.askToOpen();
    });
    commands.add(menu, "import", tr("Open &With Options…")).runs([&files](Editor&) { files.askToImport(); });
    commands.add(menu, "choose-level", tr("C&hoose Level in This File…"))
        .visibleWhen([](const Editor& editor) {
            return levelInFile(editor.document().design()).count > 1 &&
                   !editor.document().file().path.isEmpty();
        })
        .runs([&files](Editor& editor) { files.chooseLevel(editor); });
    addRecentFiles(menu, files);
    addSamples(menu, commands, files);
    menu.addSeparator();
    commands.add(menu, "save", tr("&Save"), {QKeySequence::Save}).icon("save").runs([&](Editor& editor) {
        const CollectionDocument* open = workspace.collection();
        if (workspace.activeCollection() != nullptr ||
            (open != nullptr && open->hasMember(editor.document().file().path)))
            collections.save();
        else
            files.save(editor);
    });
    commands.add(menu, "save-as", tr("Save &As…"), {u"Ctrl+Shift+S"_s, QKeySequence::SaveAs})
        .runs([&](Editor& editor) {
            workspace.activeCollection() != nullptr ? collections.saveAs() : files.saveAs(editor);
        });
    menu.addSeparator();
    addExports(menu, commands);
    menu.addSeparator();
    addGame(menu, commands, files);
    menu.addSeparator();
    commands.add(menu, "close", tr("&Close"), {u"Ctrl+W"_s, QKeySequence::Close})
        .runs([&](Editor& editor) {
            workspace.activeCollection() != nullptr ? collections.close() : files.close(editor);
        })
        .follows([&workspace](QAction& action, const Editor&) {
            const CollectionDocument* active = workspace.activeCollection();
            action.setText(active != nullptr ? tr("&Close %1").arg(active->name().replace(u'&', u"&&"_s))
                                             : tr("&Close"));
        });
    commands.add(menu, "quit", tr("&Quit"), {u"Ctrl+Q"_s, QKeySequence::Quit})
        .runs([](Editor& editor) { editor.window()->close(); })
        .action()
        .setMenuRole(QAction::QuitRole);
}

} // namespace mazewright
