#include "core/game/game_export.h"
#include "core/game/maze_to_game.h"
#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/panels/panels.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace mazewright {
namespace {

class GamePreviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GamePreviewPanel)

public:
    GamePreviewPanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace), preview_(new DesignPreview), verdict_(plainLabel())
    {
        verdict_->setObjectName("verdict");
        verdict_->setAlignment(Qt::AlignTop);
        verdict_->setFixedHeight(3 * fontMetrics().lineSpacing());
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(pushButtonFor(commands.action("convert"), tr("Edit as Level")));
        buttons->addWidget(pushButtonFor(commands.action("export-game"), tr("Export for Game…")));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(preview_);
        layout->addWidget(verdict_);
        layout->addLayout(buttons);
        connect(&workspace, &Workspace::stateChanged, this, &GamePreviewPanel::refresh);
        connect(&workspace, &Workspace::stepped, this, &GamePreviewPanel::refresh);
    }

private:
    void refresh()
    {
        const Editor& editor = workspace_.current();
        const Maze* maze = editor.document().maze();
        if (maze == nullptr || !isGameMaze(*maze))
            return;
        const Watch* watch = editor.watch();
        const bool isCarving = watch != nullptr && watch->carving() != nullptr;
        const Maze shown = isCarving ? watch->shownMaze() : *maze;
        if (std::exchange(shown_, shown) == shown)
            return;
        GameExport prepared = prepareForGame(shown);
        verdict_->setText(prepared.problems.empty() ? tr("Ready for the game.")
                                                    : toQt(prepared.problems.front().message));
        preview_->setContent(std::move(prepared.level));
    }

    Workspace& workspace_;
    DesignPreview* preview_;
    QLabel* verdict_;
    Maze shown_;
};

} // namespace

QWidget* makeGamePreviewPanel(Workspace& workspace, const Commands& commands)
{
    return new GamePreviewPanel(workspace, commands);
}

} // namespace mazewright
