#include "ui/window/bars_and_docks.h"

#include "core/game/maze_to_game.h"
#include "ui/document/collection_document.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/features/game_link.h"
#include "ui/features/reviewer.h"
#include "ui/panels/panels.h"
#include "ui/system/qt_text.h"
#include "ui/window/main_window.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QRegularExpressionValidator>
#include <QStatusBar>
#include <QToolBar>

namespace mazewright {
namespace {

constexpr int panelWidth = 330;
constexpr int collectionWidth = 280;

template <class Show>
void follow(Workspace& workspace, QObject* context, const Show& show)
{
    QObject::connect(&workspace, &Workspace::stateChanged, context,
                     [&workspace, show] { show(workspace.current()); });
}

void addSymbolField(QToolBar& bar, Workspace& workspace)
{
    auto* field = new QLineEdit();
    field->setObjectName("symbol");
    field->setAccessibleName(MainWindow::tr("Symbol to paint"));
    field->setToolTip(MainWindow::tr("Type the symbol to paint"));
    field->setAlignment(Qt::AlignCenter);
    field->setFixedWidth(2 * field->fontMetrics().height());
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[!-~]*")), field));
    QObject::connect(field, &QLineEdit::textEdited, field, [field, &workspace](const QString& text) {
        if (text.isEmpty())
            return;
        const QChar typed = text.at(std::max(0, field->cursorPosition() - 1));
        field->setText(typed);
        workspace.preferences().set(&Choices::symbol, QString(typed).toStdString());
        workspace.current().setFocus();
    });
    QAction* action = bar.addWidget(field);
    follow(workspace, action, [action, field](const Editor& editor) {
        field->setText(toQt(editor.preferences()->symbol));
        action->setVisible(&editor.input().toolEntry() == &symbol_tool::entry);
    });
}

bool keepsList(const Track* track)
{
    return track != nullptr && track->player.algorithm().workingSet != WorkingSet::None;
}

/// In a test of a search, its list would give the next room away.
bool showsList(const Editor& editor)
{
    const Watch* watch = editor.watch();
    return watch != nullptr && keepsList(&watch->track()) &&
           (watch->chooser() != Watch::Chooser::UserUnaided ||
            watch->player().algorithm().workingSet == WorkingSet::Stack);
}

bool playsStudentsWork(const Editor& editor)
{
    return isWatching(editor) && reviewOf(editor) && reviewOf(editor)->work;
}

bool hasRival(const Editor& editor)
{
    return isWatching(editor) && editor.watch()->rival() != nullptr;
}

/// Gives the maze all the width that the panels shown do not need. That changes with the algorithm and the
/// font.
/// Returns whether it has.
bool narrowToNeed(QMainWindow& window, QList<int>& lastWidths)
{
    QList<QDockWidget*> docks;
    QList<int> widths;
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (!dock->isHidden()) {
            docks << dock;
            widths << std::max(dock->widget()->minimumWidth(), dock->widget()->minimumSizeHint().width());
        }
    }
    if (std::exchange(lastWidths, widths) == widths)
        return false;
    window.resizeDocks(docks, widths, Qt::Horizontal);
    return true;
}

QString titleOf(const Legend& legend)
{
    if (!legend.name.empty())
        return MainWindow::tr("Legend: %1").arg(toQt(legend.name).replace(u'&', QStringLiteral("&&")));
    return legend.isGuess ? MainWindow::tr("Legend, as Guessed") : MainWindow::tr("Legend");
}

/// The pacmancode game has tools of its own, and its symbols matter only to someone who looks at them.
bool hasLegendToShow(const Editor& editor)
{
    return isEditing(editor) && showsLevel(editor) &&
           (pacmanLevelIn(editor.document().design()) == nullptr ||
            editor.levelView() == LevelView::Symbols || &editor.input().toolEntry() == &symbol_tool::entry);
}

/// Such a level has no goal to solve for.
bool isEditingGameLevel(const Editor& editor)
{
    return isEditing(editor) && pacmanLevelIn(editor.document().design()) != nullptr &&
           editor.attached<GameLink>().checksForGame();
}

bool showsGameMaze(const Editor& editor)
{
    return isGameMaze(editor.document().design());
}

bool hasProblemsToShow(const Editor& editor)
{
    const Analysis* analysis = editor.analyst().result();
    // A maze with every wall still up is a blank page, not a mistake. So is one that is being traced.
    return isEditing(editor) && !editor.underlay() && analysis != nullptr && !analysis->problems.empty() &&
           (showsLevel(editor) || analysis->survey.passages > 0);
}

struct Panel {
    QWidget* widget = nullptr;
    Command::Test isShown;
};

void showThoseThatSuit(const Editor& editor, const std::vector<Panel>& panels)
{
    // All hiding comes first: were old and new panels shown together, the window would grow to hold them.
    for (const bool visible : {false, true}) {
        for (const Panel& panel : panels) {
            if (panel.isShown(editor) == visible)
                panel.widget->setVisible(visible);
        }
    }
}

} // namespace

void addToolBars(QMainWindow& window, Commands& commands)
{
    QToolBar& bar = *window.addToolBar(MainWindow::tr("Tools"));
    bar.setObjectName("tools");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    window.setContextMenuPolicy(Qt::NoContextMenu);
    const auto addGroup = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids)
            bar.addAction(commands.action(id));
        bar.addSeparator();
    };
    addGroup({"new", "open", "save"});
    addGroup({"undo", "redo"});
    for (const ToolEntry* tool : tools()) {
        bar.addAction(commands.action(concat("tool-", tool->id)));
        if (tool == &symbol_tool::entry)
            addSymbolField(bar, commands.workspace());
    }
    bar.addSeparator();
    addGroup({"mirror-left-right", "mirror-top-bottom"});
    addGroup({"solution", "distances", "dead-ends"});
    for (const std::string_view id : {"view-game", "view-symbols", "view-graph", "tile-grid", "fit"})
        bar.addAction(commands.action(id));
}

void addPanels(QMainWindow& window, Commands& commands)
{
    Workspace& workspace = commands.workspace();
    std::vector<Panel> panels;
    const auto addDock = [&](const char* id, const QString& title, QWidget* panel,
                             const Command::Test& isShown,
                             Qt::DockWidgetArea area = Qt::RightDockWidgetArea) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(QStringLiteral("%1-dock").arg(QLatin1StringView(id)));
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        dock->setWidget(panel);
        panel->setMinimumWidth(panelWidth);
        window.addDockWidget(area, dock);
        panels.push_back({dock, isShown});
        return dock;
    };
    window.setDockOptions({});
    QDockWidget* collection = addDock(
        "collection", {}, makeCollectionPanel(workspace, commands),
        [&workspace](const Editor& editor) { return workspace.collection() != nullptr && isEditing(editor); },
        Qt::LeftDockWidgetArea);
    collection->widget()->setMinimumWidth(collectionWidth);
    addDock("generate", MainWindow::tr("Generate"), makeGeneratePanel(workspace, commands), isEditingMaze);
    QDockWidget* game = addDock("game", MainWindow::tr("In the Game"),
                                makeGameLevelPanel(workspace, commands), isEditingGameLevel);
    QDockWidget* solve =
        addDock("solve", MainWindow::tr("Solve"), makeSolvePanel(workspace, commands),
                [](const Editor& editor) { return canSolve(editor) && !isEditingGameLevel(editor); });
    QDockWidget* legend = addDock("legend", {}, makeLegendPanel(workspace, commands), hasLegendToShow);
    addDock("problems", MainWindow::tr("Problems"), makeProblemsPanel(workspace), hasProblemsToShow);
    addDock("preview", MainWindow::tr("In the Game"), makeGamePreviewPanel(workspace, commands),
            showsGameMaze, Qt::LeftDockWidgetArea);
    QDockWidget* steps =
        addDock("steps", {}, makeStepsPanel(workspace, commands, WhichRun::First),
                [](const Editor& editor) { return isWatching(editor) && !playsStudentsWork(editor); });
    QDockWidget* rivalSteps =
        addDock("rival-steps", {}, makeStepsPanel(workspace, commands, WhichRun::Rival), hasRival);
    QDockWidget* source = addDock("source", {}, makeSourcePanel(workspace), playsStudentsWork);
    QDockWidget* review = addDock(
        "review", MainWindow::tr("Check"), makeReviewPanel(workspace, commands),
        [](const Editor& editor) { return reviewOf(editor).has_value(); }, Qt::LeftDockWidgetArea);
    QDockWidget* stack =
        addDock("list", {}, makeStackPanel(workspace, WhichRun::First), showsList, Qt::LeftDockWidgetArea);
    QDockWidget* rival = addDock(
        "rival", {}, makeStackPanel(workspace, WhichRun::Rival),
        [](const Editor& editor) { return isWatching(editor) && keepsList(editor.watch()->rival()); },
        Qt::LeftDockWidgetArea);

    auto* player = new QToolBar(MainWindow::tr("Player"));
    player->setObjectName("player");
    player->setMovable(false);
    player->addWidget(makePlayerBar(workspace, commands));
    window.addToolBar(Qt::BottomToolBarArea, player);
    panels.push_back({player, isWatching});

    follow(workspace, &window,
           [=, &window, &workspace, widths = std::make_shared<QList<int>>()](const Editor& editor) {
               if (editor.input().isDown())
                   return;
               showThoseThatSuit(editor, panels);
               // Spare height goes to the lists, and to another panel only when nothing else can take it.
               for (const QDockWidget* dock : {solve, game})
                   dock->widget()->setSizePolicy(QSizePolicy::Preferred,
                                                 hasProblemsToShow(editor) || hasLegendToShow(editor)
                                                     ? QSizePolicy::Fixed
                                                     : QSizePolicy::Preferred);
               if (const CollectionDocument* open = workspace.collection())
                   collection->setWindowTitle(open->name() +
                                              (open->isModified() ? QStringLiteral("*") : QString()));
               if (const Level* level = editor.document().level())
                   legend->setWindowTitle(titleOf(level->dialect().legend));
               if (const Watch* watch = editor.watch()) {
                   steps->setWindowTitle(toQt(watch->player().algorithm().title));
                   stack->setWindowTitle(titleOf(watch->player().algorithm().workingSet));
                   if (watch->rival() != nullptr) {
                       rivalSteps->setWindowTitle(toQt(watch->rival()->player.algorithm().title));
                       rival->setWindowTitle(titleOf(watch->rival()->player.algorithm().workingSet));
                   }
                   if (playsStudentsWork(editor)) {
                       const Marks& marks = *reviewOf(editor)->marks;
                       source->setWindowTitle(toQt(marks.source.name).replace(u'&', QStringLiteral("&&")));
                       if (!marks.course.value().hasOwnStack)
                           stack->setWindowTitle(MainWindow::tr("Stack, as Its Steps Imply"));
                   }
               }
               review->setWindowTitle(MainWindow::tr("Check: %1")
                                          .arg(editor.document().name().replace(u'&', QStringLiteral("&&"))));
               const bool hasChanged = narrowToNeed(window, *widths);
               if (hasChanged && hasRival(editor)) {
                   const int half = window.height() / 2;
                   window.resizeDocks({steps, rivalSteps, stack, rival}, {half, half, half, half},
                                      Qt::Vertical);
               } else if (hasChanged && reviewOf(editor)) {
                   // A maze that is replayed has passed, which takes two lines to say.
                   const int verdict = window.height() * (reviewOf(editor)->work ? 3 : 1) / 4;
                   window.resizeDocks({review, stack}, {verdict, window.height() - verdict}, Qt::Vertical);
               }
           });
    window.statusBar()->addPermanentWidget(makeStatusStrip(workspace), 1);
    window.statusBar()->setSizeGripEnabled(false);
}

} // namespace mazewright
