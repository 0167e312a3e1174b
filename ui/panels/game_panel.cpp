#include "core/game/game_export.h"
#include "core/game/layout_figures.h"
#include "core/game/maze_to_game.h"
#include "core/level/house.h"
#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mazewright {
namespace {

/// A level's figures, beside those of the game's own levels.
class FiguresTable : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FiguresTable)

public:
    FiguresTable()
    {
        const std::array names{tr("Junctions"), tr("Loops, tunnels aside"), tr("Longest corridor"),
                               tr("Largest wall island")};
        const std::array tips{
            tr("Tiles with three or four ways on. More give more ways to escape."),
            tr("Rings of corridor. More give more ways to escape."),
            tr("In steps between two junctions. In a long one, two ghosts trap the player."),
            tr("In tiles. A large one takes long to get round.")};
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        grid->setColumnStretch(0, 1);
        grid->setHorizontalSpacing(16);
        const auto add = [grid](const QString& text, int row, int column, bool isFaint) {
            auto* label = new QLabel(text);
            label->setForegroundRole(isFaint ? QPalette::PlaceholderText : QPalette::WindowText);
            grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            return label;
        };
        add(tr("This level"), 0, 1, true);
        add(tr("The game's two"), 0, 2, true);
        for (std::size_t figure = 0; figure < shown.size(); ++figure) {
            const int row = static_cast<int>(figure) + 1;
            add(names[figure], row, 0, false)->setToolTip(tips[figure]);
            values_[figure] = add({}, row, 1, false);
            values_[figure]->setObjectName("figure");
            values_[figure]->setAccessibleDescription(names[figure]);
            add(tr("%1, %2").arg(stockFigures[0].*shown[figure]).arg(stockFigures[1].*shown[figure]), row, 2,
                true)
                ->setAccessibleDescription(tr("%1 in the game's two levels").arg(names[figure]));
        }
    }

    void showLevel(const Level& level)
    {
        // Far past the game's window, counting would hold up drawing.
        const bool isSmall = level.size().area() <= 16 * gameWindow.area();
        const LayoutFigures figures = isSmall ? figuresOf(level) : LayoutFigures();
        for (std::size_t figure = 0; figure < shown.size(); ++figure)
            values_[figure]->setText(isSmall ? QString::number(figures.*shown[figure]) : tr("–"));
    }

private:
    static constexpr std::array shown{&LayoutFigures::junctions, &LayoutFigures::loops,
                                      &LayoutFigures::longestCorridor, &LayoutFigures::largestIsland};

    std::array<QLabel*, shown.size()> values_{};
};

class GamePreviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GamePreviewPanel)

public:
    GamePreviewPanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          preview_(new DesignPreview),
          figures_(new FiguresTable),
          verdict_(plainLabel())
    {
        verdict_->setObjectName("verdict");
        verdict_->setAlignment(Qt::AlignTop);
        verdict_->setFixedHeight(3 * fontMetrics().lineSpacing());
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(pushButtonFor(commands.action("convert"), tr("Edit as Level")));
        buttons->addWidget(pushButtonFor(commands.action("export-game"), tr("Export…")));
        buttons->addWidget(pushButtonFor(commands.action("play-in-game"), tr("Play")));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(preview_);
        layout->addWidget(figures_);
        layout->addWidget(verdict_);
        layout->addLayout(buttons);

        connect(&workspace, &Workspace::stateChanged, this, &GamePreviewPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &GamePreviewPanel::refresh);
    }

private:
    void refresh()
    {
        const Editor& editor = workspace_.current();
        if (!isGameMaze(editor.document().design()))
            return;
        const Watch* watch = editor.watch();
        const bool isCarving = watch != nullptr && watch->carving() != nullptr;
        const Maze shown = isCarving ? watch->shownMaze() : *editor.document().maze();
        if (std::exchange(shown_, shown) == shown)
            return;

        GameExport prepared = prepareForGame(shown);
        verdict_->setText(prepared.problems.empty() ? tr("Ready for the game.")
                                                    : toQt(prepared.problems.front().message));
        figures_->showLevel(prepared.level);
        preview_->setContent(std::move(prepared.level));
    }

    Workspace& workspace_;
    DesignPreview* preview_;
    FiguresTable* figures_;
    QLabel* verdict_;
    Maze shown_;
};

} // namespace

QWidget* makeGamePreviewPanel(Workspace& workspace, const Commands& commands)
{
    return new GamePreviewPanel(workspace, commands);
}

QWidget* makeGameLevelPanel(Workspace& workspace, const Commands& commands)
{
    auto* panel = new QWidget;
    auto* figures = new FiguresTable;
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        pushButtonFor(commands.action("export-game"), GamePreviewPanel::tr("Export for Game…")));
    buttons->addWidget(pushButtonFor(commands.action("play-in-game"), GamePreviewPanel::tr("Play in Game")));
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(figures);
    layout->addLayout(buttons);
    layout->addStretch();
    QObject::connect(&workspace, &Workspace::stateChanged, figures, [figures, &workspace] {
        if (const Level* level = pacmanLevelIn(workspace.current().document().design()))
            figures->showLevel(*level);
    });
    return panel;
}

} // namespace mazewright
