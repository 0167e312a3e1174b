#include "ui/window/docks.h"

#include "core/game/maze_to_game.h"
#include "ui/document/collection_document.h"
#include "ui/editor/commands.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/features/game_link.h"
#include "ui/features/reviewer.h"
#include "ui/panels/panels.h"
#include "ui/system/qt_text.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMap>
#include <QStatusBar>
#include <QToolBar>

namespace mazewright {
namespace {

constexpr int panelWidth = 330;
constexpr int collectionWidth = 280;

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

/// It makes way for another document, as long as a member's tab leads back to it.
bool hasCollectionToShow(const Workspace& workspace)
{
    const CollectionDocument* collection = workspace.collection();
    const auto isMember = [collection](const Editor* editor) {
        return collection->hasMember(editor->document().file().path);
    };
    return collection != nullptr &&
           (workspace.activeCollection() != nullptr || isMember(&workspace.current()) ||
            std::ranges::none_of(workspace.editors(), isMember));
}

/// Where each panel stands, when it is shown, and what it is called.
class Docks : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Docks)

public:
    Docks(QMainWindow& window, Commands& commands)
        : QObject(&window), window_(window), workspace_(commands.workspace())
    {
        window.setDockOptions({});
        addEditingPanels(commands);
        addWatchingPanels(commands);
        connect(&workspace_, &Workspace::stateChanged, this, &Docks::followEditor);
    }

private:
    struct Panel {
        QWidget* widget = nullptr;
        Command::Test isShown;
    };

    QDockWidget* addDock(const char* id, const QString& title, QWidget* panel, const Command::Test& isShown,
                         Qt::DockWidgetArea area = Qt::RightDockWidgetArea)
    {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(QStringLiteral("%1-dock").arg(QLatin1StringView(id)));
        dock->setFeatures(QDockWidget::DockWidgetMovable);
        dock->setWidget(panel);
        panel->setMinimumWidth(panelWidth);
        window_.addDockWidget(area, dock);
        panels_.push_back({dock, isShown});
        return dock;
    }

    void addEditingPanels(Commands& commands)
    {
        collection_ = addDock(
            "collection", {}, makeCollectionPanel(workspace_, commands),
            [this](const Editor& editor) { return isEditing(editor) && hasCollectionToShow(workspace_); },
            Qt::LeftDockWidgetArea);
        collection_->widget()->setMinimumWidth(collectionWidth);
        addDock("generate", tr("Generate"), makeGeneratePanel(workspace_, commands), isEditingMaze);
        game_ =
            addDock("game", tr("In the Game"), makeGameLevelPanel(workspace_, commands), isEditingGameLevel);
        solve_ =
            addDock("solve", tr("Solve"), makeSolvePanel(workspace_, commands),
                    [](const Editor& editor) { return canSolve(editor) && !isEditingGameLevel(editor); });
        legend_ = addDock("legend", {}, makeLegendPanel(workspace_, commands), hasLegendToShow);
        addDock("problems", tr("Problems"), makeProblemsPanel(workspace_), hasProblemsToShow);
        addDock("preview", tr("In the Game"), makeGamePreviewPanel(workspace_, commands), showsGameMaze,
                Qt::LeftDockWidgetArea);
    }

    void addWatchingPanels(Commands& commands)
    {
        steps_ =
            addDock("steps", {}, makeStepsPanel(workspace_, commands, WhichRun::First),
                    [](const Editor& editor) { return isWatching(editor) && !playsStudentsWork(editor); });
        rivalSteps_ =
            addDock("rival-steps", {}, makeStepsPanel(workspace_, commands, WhichRun::Rival), hasRival);
        source_ = addDock("source", {}, makeSourcePanel(workspace_), playsStudentsWork);
        review_ = addDock(
            "review", tr("Check"), makeReviewPanel(workspace_, commands),
            [](const Editor& editor) { return reviewOf(editor).has_value(); }, Qt::LeftDockWidgetArea);
        stack_ = addDock("list", {}, makeStackPanel(workspace_, WhichRun::First), showsList,
                         Qt::LeftDockWidgetArea);
        rival_ = addDock(
            "rival", {}, makeStackPanel(workspace_, WhichRun::Rival),
            [](const Editor& editor) { return isWatching(editor) && keepsList(editor.watch()->rival()); },
            Qt::LeftDockWidgetArea);

        auto* player = new QToolBar(tr("Player"));
        player->setObjectName("player");
        player->setMovable(false);
        player->addWidget(makePlayerBar(workspace_, commands));
        window_.addToolBar(Qt::BottomToolBarArea, player);
        panels_.push_back({player, isWatching});
    }

    void followEditor()
    {
        const Editor& editor = workspace_.current();
        if (editor.input().isDown())
            return;
        showThoseThatSuit(editor);
        // Spare height goes to the lists, and to another panel only when nothing else can take it.
        const bool hasList = hasProblemsToShow(editor) || hasLegendToShow(editor);
        for (const QDockWidget* dock : {solve_, game_})
            dock->widget()->setSizePolicy(QSizePolicy::Preferred,
                                          hasList ? QSizePolicy::Fixed : QSizePolicy::Preferred);
        showTitles(editor);
        if (narrowToNeed())
            shareHeight(editor);
    }

    void showThoseThatSuit(const Editor& editor)
    {
        // All hiding comes first: were old and new panels shown together, the window would grow to hold them.
        for (const bool visible : {false, true}) {
            for (const Panel& panel : panels_) {
                if (panel.isShown(editor) == visible)
                    panel.widget->setVisible(visible);
            }
        }
    }

    static QString legendTitle(const Legend& legend)
    {
        if (!legend.name.empty())
            return tr("Legend: %1").arg(withoutMnemonic(toQt(legend.name)));
        return legend.isGuess ? tr("Legend, as Guessed") : tr("Legend");
    }

    void showTitles(const Editor& editor)
    {
        if (const CollectionDocument* open = workspace_.collection())
            collection_->setWindowTitle(withoutMnemonic(open->name()) +
                                        (open->isModified() ? QStringLiteral("*") : QString()));
        if (const Level* level = editor.document().level())
            legend_->setWindowTitle(legendTitle(level->dialect().legend));
        review_->setWindowTitle(tr("Check: %1").arg(withoutMnemonic(editor.document().name())));
        const Watch* watch = editor.watch();
        if (watch == nullptr)
            return;
        steps_->setWindowTitle(toQt(watch->player().algorithm().title));
        stack_->setWindowTitle(titleOf(watch->player().algorithm().workingSet));
        if (const Track* rival = watch->rival()) {
            rivalSteps_->setWindowTitle(toQt(rival->player.algorithm().title));
            rival_->setWindowTitle(titleOf(rival->player.algorithm().workingSet));
        }
        if (playsStudentsWork(editor)) {
            const Marks& marks = *reviewOf(editor)->marks;
            source_->setWindowTitle(withoutMnemonic(toQt(marks.source.name)));
            if (!marks.course.value().hasOwnStack)
                stack_->setWindowTitle(tr("Stack, as Its Steps Imply"));
        }
    }

    /// Gives the maze all the width that the panels shown do not need. Returns whether that has changed, as
    /// it does with the algorithm and the font.
    bool narrowToNeed()
    {
        QList<QDockWidget*> docks;
        QMap<Qt::DockWidgetArea, int> needs;
        for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
            if (!dock->isHidden()) {
                docks << dock;
                int& need = needs[window_.dockWidgetArea(dock)];
                need = std::max(
                    {need, dock->widget()->minimumWidth(), dock->widget()->minimumSizeHint().width()});
            }
        }
        // Of the panels in one column, Qt heeds the last.
        QList<int> widths;
        for (QDockWidget* dock : std::as_const(docks))
            widths << needs[window_.dockWidgetArea(dock)];
        if (std::exchange(lastWidths_, widths) == widths)
            return false;
        window_.resizeDocks(docks, widths, Qt::Horizontal);
        return true;
    }

    void shareHeight(const Editor& editor)
    {
        if (hasRival(editor)) {
            const int half = window_.height() / 2;
            window_.resizeDocks({steps_, rivalSteps_, stack_, rival_}, {half, half, half, half},
                                Qt::Vertical);
        } else if (reviewOf(editor)) {
            // A maze that is replayed has passed, which takes two lines to say.
            const int verdict = window_.height() * (reviewOf(editor)->work ? 3 : 1) / 4;
            window_.resizeDocks({review_, stack_}, {verdict, window_.height() - verdict}, Qt::Vertical);
        }
    }

    QMainWindow& window_;
    Workspace& workspace_;
    std::vector<Panel> panels_;
    QList<int> lastWidths_;
    QDockWidget* collection_ = nullptr;
    QDockWidget* game_ = nullptr;
    QDockWidget* solve_ = nullptr;
    QDockWidget* legend_ = nullptr;
    QDockWidget* steps_ = nullptr;
    QDockWidget* rivalSteps_ = nullptr;
    QDockWidget* source_ = nullptr;
    QDockWidget* review_ = nullptr;
    QDockWidget* stack_ = nullptr;
    QDockWidget* rival_ = nullptr;
};

} // namespace

void addPanels(QMainWindow& window, Commands& commands)
{
    new Docks(window, commands);
    window.statusBar()->addPermanentWidget(makeStatusStrip(commands.workspace(), commands), 1);
    window.statusBar()->setSizeGripEnabled(false);
}

} // namespace mazewright
