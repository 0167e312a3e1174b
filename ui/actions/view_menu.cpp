#include "ui/actions/menus.h"
#include "ui/canvas/canvas.h"
#include "ui/editor/workspace.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/appearance.h"

#include <QActionGroup>
#include <QMenu>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

void addOverlays(QMenu& menu, Commands& commands)
{
    const auto add = [&](std::string_view id, const QString& text, Qt::Key key, bool Choices::* shown) {
        commands.add(menu, id, text, {key}).icon(id).keepsGestureOpen().enabledWhen(isEditing).toggles(shown);
    };
    add("solution", Menus::tr("&Solution"), Qt::Key_1, &Choices::showsSolution);
    add("distances", Menus::tr("&Distance from the Start"), Qt::Key_2, &Choices::showsDistances);
    add("dead-ends", Menus::tr("Dead &Ends"), Qt::Key_3, &Choices::showsDeadEnds);
    commands.add(menu, "keys-needed", Menus::tr("&Keys Needed"), {Qt::Key_0})
        .keepsGestureOpen()
        .enabledWhen(isEditing)
        .visibleWhen(hasDoorSymbols)
        .toggles(&Choices::showsKeysNeeded);
}

void addLevelViews(QMenu& menu, Commands& commands)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](std::string_view id, const QString& text, Qt::Key key, LevelView view) {
        Command& command =
            commands.add(menu, id, text, {key}).icon(id).keepsGestureOpen().visibleWhen(showsLevel);
        command.checkedWhen([view](const Editor& editor) { return editor.levelView() == view; })
            .runs([view](Editor& editor) { editor.setLevelView(view); });
        group->addAction(&command.action());
    };
    add("view-game", Menus::tr("As in the &Game"), Qt::Key_7, LevelView::Game);
    add("view-symbols", Menus::tr("S&ymbols"), Qt::Key_8, LevelView::Symbols);
    add("view-graph", Menus::tr("&Node Graph"), Qt::Key_9, LevelView::Graph);
    commands
        .add(menu, "tile-grid", Menus::tr("Tile G&rid"), {Qt::Key_4})

        .keepsGestureOpen()
        .visibleWhen(showsLevel)
        .toggles(&Choices::showsTileGrid);
}

void fillAppearance(QMenu& menu, Commands& commands)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](std::string_view id, const QString& text, Appearance appearance) {
        QAction& action =
            commands.add(menu, id, text).runs([appearance](Editor&) { setAppearance(appearance); }).action();
        action.setCheckable(true);
        action.setChecked(chosenAppearance() == appearance);
        group->addAction(&action);
    };
    add("appearance-system", Menus::tr("Follow the &System"), Appearance::System);
    add("appearance-light", Menus::tr("&Light"), Appearance::Light);
    add("appearance-dark", Menus::tr("&Dark"), Appearance::Dark);
    menu.addSeparator();
    const auto isSquareMaze = [](const Editor& editor) { return hasSquareRooms(editor.document().design()); };
    commands.add(menu, "corridors", Menus::tr("&Corridors, as with Bridges"), {Qt::Key_5})
        .keepsGestureOpen()
        .enabledWhen(isSquareMaze)
        .toggles(&Choices::showsCorridors);
    commands.add(menu, "round-corridors", Menus::tr("&Round the Corridors"), {Qt::Key_6})
        .keepsGestureOpen()
        .enabledWhen(isSquareMaze)
        .toggles(&Choices::roundsCorridors);
}

} // namespace

void Menus::fillView(QMenu& menu, Commands& commands)
{
    constexpr double zoomStep = 1.5;
    commands.add(menu, "zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, u"Ctrl+="_s})
        .keepsGestureOpen()
        .runs([](Editor& editor) { editor.canvas().zoomBy(zoomStep); });
    commands.add(menu, "zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut})
        .keepsGestureOpen()
        .runs([](Editor& editor) { editor.canvas().zoomBy(1 / zoomStep); });
    commands.add(menu, "fit", tr("&Fit to the Window"), {u"Ctrl+0"_s})
        .icon("fit")
        .keepsGestureOpen()
        .runs([](Editor& editor) { editor.canvas().fit(); });
    menu.addSeparator();
    addOverlays(menu, commands);
    menu.addSeparator();
    addLevelViews(menu, commands);
    menu.addSeparator();
    fillAppearance(*menu.addMenu(tr("&Appearance")), commands);
    Workspace& tabs = commands.workspace();
    const auto addTabStep = [&](std::string_view id, const QString& text, const QList<QKeySequence>& keys,
                                int step) {
        commands.add(menu, id, text, keys)
            .enabledWhen([&tabs](const Editor&) { return tabs.count() > 1; })
            .runs([&tabs, step](Editor&) {
                tabs.setCurrentIndex((tabs.currentIndex() + tabs.count() + step) % tabs.count());
            });
    };
    addTabStep("next-tab", tr("Next &Tab"), {u"Ctrl+PgDown"_s, shortcut::nextTab()}, 1);
    addTabStep("previous-tab", tr("Pre&vious Tab"), {u"Ctrl+PgUp"_s, QKeySequence::PreviousChild}, -1);
}

} // namespace mazewright
