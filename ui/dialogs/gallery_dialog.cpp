#include "core/game/arcade.h"
#include "core/game/layout_figures.h"
#include "core/model/random.h"
#include "ui/dialogs/game_dialogs.h"
#include "ui/document/jobs.h"
#include "ui/paint/board_view.h"
#include "ui/paint/shapes.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace mazewright {
namespace {

class GalleryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GalleryDialog)

public:
    GalleryDialog(QWidget* parent, Jobs& jobs) : QDialog(parent), work_(jobs, {.owner = this})
    {
        setWindowTitle(tr("New Game Level"));
        auto* grid = new QGridLayout(this);
        for (int place = 0; place < shownLevels; ++place) {
            auto* button = new QToolButton;
            button->setCheckable(true);
            button->setAutoRaise(true);
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setIconSize(shownTiles.size() * tileSide);
            button->setFixedSize(shownTiles.size() * tileSide + QSize(20, 20 + fontMetrics().height()));
            button->installEventFilter(this);
            choices_.addButton(button, place);
            grid->addWidget(button, place / columns, place % columns);
        }
        choices_.button(0)->setChecked(true);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        open_ = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
        QPushButton* again = buttons->addButton(tr("&Roll Again"), QDialogButtonBox::ResetRole);
        again->setAutoDefault(false);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        open_->setEnabled(false);
        grid->addWidget(buttons, shownLevels / columns, 0, 1, columns);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(again, &QPushButton::clicked, this, &GalleryDialog::roll);
        open_->setDefault(true);
        choices_.button(0)->setFocus();
        roll();
    }

    [[nodiscard]] const SeededLevel& chosen() const
    {
        return levels_.at(static_cast<std::size_t>(choices_.checkedId()));
    }

protected:
    bool eventFilter(QObject* /*button*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonDblClick && open_->isEnabled())
            accept();
        return false;
    }

private:
    static constexpr int shownLevels = 6;
    static constexpr int columns = 3;
    /// Two rows of them fit a screen that is 720 high.
    static constexpr int tileSide = 8;
    /// Without the rows that the score and the lives cover.
    static constexpr QRect shownTiles{0, 3, 28, 31};

    [[nodiscard]] QPixmap pictureOf(const Level& level) const
    {
        QPixmap pixmap(shownTiles.size() * tileSide * devicePixelRatioF());
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&pixmap);
        painter.scale(tileSide, tileSide);
        painter.translate(-shownTiles.topLeft());
        paintBoard(painter, BoardView(level, Theme::dark()), shownTiles);
        painter.end();
        return pixmap;
    }

    void roll()
    {
        const auto generateAll = [first = freshSeed()](Progress) {
            std::vector<SeededLevel> levels;
            for (std::uint64_t seed = first; seed < first + shownLevels; ++seed)
                levels.push_back({seed, generateArcadeLevel(seed)});
            return levels;
        };
        work_.start(generateAll, [this](std::vector<SeededLevel> levels) {
            levels_ = std::move(levels);
            for (int place = 0; const SeededLevel& made : levels_) {
                const LayoutFigures figures = figuresOf(made.level);
                QAbstractButton* button = choices_.button(place++);
                button->setIcon(pictureOf(made.level));
                button->setText(tr("%1 junctions, %2 loops").arg(figures.junctions).arg(figures.loops));
            }
            open_->setEnabled(true);
        });
    }

    LatestJob work_;
    QButtonGroup choices_;
    QPushButton* open_ = nullptr;
    std::vector<SeededLevel> levels_;
};

} // namespace

std::optional<SeededLevel> askForArcadeLevel(QWidget* parent, Jobs& jobs)
{
    GalleryDialog dialog(parent, jobs);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

} // namespace mazewright
