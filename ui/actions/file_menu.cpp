#include "ui/actions/document_files.h"
#include "ui/actions/exports.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/game_runner.h"
#include "ui/actions/menus.h"
#include "ui/actions/puzzle_exports.h"
#include "ui/document/collection_document.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"

#include <QDir>
#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void addRecentFiles(QMenu& menu, DocumentFiles& files)
{
    QMenu* recent = menu.addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : DocumentFiles::recentFiles())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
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
            const QString name = lastExportOf(editor).name;
            action.setText(name.isEmpty() ? Menus::tr("&Export Again…")
                                          : Menus::tr("&Export Again to %1").arg(withoutMnemonic(name)));
        });
    commands.add(menu, "print", Menus::tr("&Print or Save as PDF…"), {QKeySequence::Print})
        .icon("print")
        .runs(printOrSavePdf);
}

} // namespace

void Menus::fillFile(QMenu& menu, Commands& commands, DocumentFiles& files)
{
    Workspace& workspace = commands.workspace();
    CollectionFiles& collections = files.collections();
    addNew(menu, commands, files);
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
            action.setText(active != nullptr ? tr("&Close %1").arg(withoutMnemonic(active->name()))
                                             : tr("&Close"));
        });
    commands.add(menu, "quit", tr("&Quit"), {u"Ctrl+Q"_s, QKeySequence::Quit})
        .runs([](Editor& editor) { editor.window()->close(); })
        .action()
        .setMenuRole(QAction::QuitRole);
}

} // namespace mazewright
