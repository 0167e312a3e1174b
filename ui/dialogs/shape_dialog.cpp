#include "core/generate/weaving.h"
#include "core/model/random.h"
#include "core/tiling/smooth_tiling.h"
#include "core/tiling/tilings.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/shape_source.h"
#include "ui/dialogs/shaped_puzzle.h"
#include "ui/output/render.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace mazewright {
namespace {

class ShapeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ShapeDialog)

public:
    ShapeDialog(QWidget* parent, Jobs& jobs, const QImage& painted)
        : PreviewDialog(parent, jobs, tr("New Shape or Name"), tr("Create")),
          kinds_(addKinds(jobs)),
          source_(new ShapeSource(*this, painted)),
          grid_(comboOf(tilings(), tr("Grid"))),
          width_(new QComboBox),
          difficulty_(new QComboBox),
          preview_(new DesignPreview)
    {
        grid_->setObjectName("grid");
        width_->setObjectName("width");
        width_->addItem(tr("Wide, for a crayon"), crayonRoom);
        width_->addItem(tr("Medium, for a pencil"), pencilRoom);
        width_->addItem(tr("Fine, for detail"), detailRoom);
        width_->addItem(tr("By the number of rows"));
        width_->setCurrentIndex(width_->findData(pencilRoom));

        form().addRow(tr("&Grid"), grid_);
        smooth_ = addBox(tr("&Smooth outline"), true);
        smooth_->setToolTip(
            tr("Without it rooms stay whole, as selections, bridges and game levels need them"));
        joined_ = addBox(tr("&Join the letters"), true);
        bridges_ = addNumber(tr("&Bridges"), 15, 1, qRound(100 * mostBridges), tr("% of the rooms"));
        form().addRow(tr("&Corridors"), width_);
        rows_ = addNumber(tr("&Rows high"), 24, 2, Maze::maxSide);
        rows_->setObjectName("rows");
        difficulty_->addItems({tr("Any"), tr("Easy"), tr("Medium"), tr("Hard")});
        form().addRow(tr("&Difficulty"), difficulty_);
        rememberRow(QStringLiteral("shape/difficulty"), difficulty_);
        // A width that the user has chosen stays, whatever the kind.
        remember(
            QStringLiteral("shape/width"),
            [this](const QVariant& row) {
                hasChosenWidth_ = true;
                width_->setCurrentIndex(std::clamp(row.toInt(), 0, width_->count() - 1));
            },
            [this] { return hasChosenWidth_ ? width_->currentIndex() : QVariant(); });
        remember(QStringLiteral("shape/rows"), rows_);
        auto* again = new QPushButton(tr("&Another Like It"));
        again->setAutoDefault(false);
        form().addRow(QString(), again);
        addPreview(preview_);
        resize(1060, 600);

        connect(again, &QPushButton::clicked, this, [this] {
            seed_ = freshSeed();
            refresh();
        });
        connect(kinds_, &QButtonGroup::idClicked, this, [this] {
            // A hidden picture has a pixel for each room, so it needs many.
            if (!hasChosenWidth_)
                width_->setCurrentIndex(
                    width_->findData(kind() == PuzzleKind::HiddenPicture ? detailRoom : pencilRoom));
            refresh();
        });
        connect(width_, &QComboBox::activated, this, [this] { hasChosenWidth_ = true; });
        connect(source_, &ShapeSource::changed, this, &ShapeDialog::refresh);
        follow({grid_, width_, rows_, smooth_, joined_, bridges_, difficulty_});
    }

    /// A tab named for a hidden picture would give it away on the page.
    [[nodiscard]] NamedDesign shown() const
    {
        return {kind() == PuzzleKind::Shape ? source_->name() : QString(), shown_};
    }

    /// Enter may come before the maze for the last letter typed does.
    void accept() override
    {
        isAwaited_ = !shown_;
        if (shown_)
            FormDialog::accept();
    }

private:
    // In millimetres. A child's crayon is 8 across, and draws a line half as wide.
    static constexpr double crayonRoom = 8;
    static constexpr double pencilRoom = 5;
    static constexpr double detailRoom = 3.4;

    QButtonGroup* addKinds(Jobs& jobs)
    {
        constexpr int points = 96;
        auto* group = new QButtonGroup(this);
        auto* row = new QHBoxLayout;
        form().addRow(row);
        const auto add = [&](PuzzleKind offered, const char* name, const QString& text, const QString& tip) {
            auto* button = new QToolButton;
            button->setObjectName(name);
            button->setText(text);
            button->setToolTip(tip);
            // A blank one holds the place, so that nothing moves when the example comes.
            QPixmap blank(points, points);
            blank.fill(Qt::white);
            button->setIcon(blank);
            jobs.start(
                {.owner = button},
                [offered, side = qRound(points * devicePixelRatioF())](Progress) {
                    return exampleOf(offered, side);
                },
                [button](const QImage& example) { button->setIcon(QPixmap::fromImage(example)); });
            button->setIconSize({points, points});
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            button->setCheckable(true);
            button->setChecked(offered == PuzzleKind::Shape);
            group->addButton(button, static_cast<int>(offered));
            row->addWidget(button, 1);
        };
        add(PuzzleKind::Shape, "kind-shape", tr("Shape"),
            tr("The maze has the outline of a picture or a name"));
        add(PuzzleKind::HiddenPicture, "kind-hidden", tr("Hidden Picture"),
            tr("Solving the maze draws a picture or a word"));
        add(PuzzleKind::Bridges, "kind-bridges", tr("Bridges"), tr("Passages run over and under each other"));
        return group;
    }

    [[nodiscard]] PuzzleKind kind() const { return static_cast<PuzzleKind>(kinds_->checkedId()); }
    [[nodiscard]] const TilingKind& grid() const { return tilingNamed(chosenId(*grid_)); }
    [[nodiscard]] bool isSmooth() const { return smooth_->isChecked() && canBeSmooth(grid()); }
    [[nodiscard]] bool goesByRows() const { return !width_->currentData().isValid(); }

    [[nodiscard]] std::optional<Difficulty> difficulty() const
    {
        const int row = kind() == PuzzleKind::HiddenPicture ? 0 : difficulty_->currentIndex();
        return row > 0 ? std::optional(allDifficulties[static_cast<std::size_t>(row - 1)]) : std::nullopt;
    }

    /// Empty unless the picture comes from a file.
    [[nodiscard]] QStringList adviceOnPicture() const
    {
        if (kind() == PuzzleKind::Bridges || !source_->isFile())
            return {};
        return {tr("If a picture is pale or some of it is missing, move the threshold to the right, or fill "
                   "its outline.")};
    }

    void showFields()
    {
        const bool hasPicture = kind() != PuzzleKind::Bridges;
        source_->setVisible(hasPicture);
        form().setRowVisible(joined_, kind() == PuzzleKind::Shape && source_->isText() && !isSmooth());
        form().setRowVisible(smooth_, kind() == PuzzleKind::Shape && canBeSmooth(grid()));
        form().setRowVisible(grid_, hasPicture);
        form().setRowVisible(bridges_, !hasPicture);
        form().setRowVisible(difficulty_, kind() != PuzzleKind::HiddenPicture);
        form().setRowVisible(rows_, goesByRows());
    }

    void refuse(const std::exception& error) override
    {
        isAwaited_ = false;
        setRefusal((QStringList{describe(error)} + adviceOnPicture()).join(QStringLiteral("\n\n")));
        preview_->setContent(QString());
    }

    void startPreview() override
    {
        shown_.reset();
        setRemark({});
        showFields();
        const PuzzleRecipe recipe{.kind = kind(),
                                  .mask = kind() != PuzzleKind::Bridges ? source_->mask() : nullptr,
                                  .grid = &grid(),
                                  .rows = goesByRows() ? std::optional(rows_->value()) : std::nullopt,
                                  .roomWidth = goesByRows() ? pencilRoom : width_->currentData().toDouble(),
                                  .isSmooth = isSmooth(),
                                  .lines = source_->lines(),
                                  .joinsLetters = isSmooth() || joined_->isChecked(),
                                  .bridges = bridges_->value() / 100.0,
                                  .difficulty = difficulty(),
                                  .seed = seed_};
        work().start(
            [recipe](Progress progress) {
                auto made = std::make_shared<const ShapedPuzzle>(recipe.make(progress));
                return std::pair(made, made->covered ? puzzleAndAnswer(made->design, progress) : QImage());
            },
            [this](const std::pair<std::shared_ptr<const ShapedPuzzle>, QImage>& made) {
                shown_ = {made.first, &made.first->design};
                setRemark(remarksOn(*made.first).join(QStringLiteral("\n\n")));
                made.second.isNull() ? preview_->setContent(*shown_) : preview_->setContent(made.second);
                if (isAwaited_)
                    accept();
            });
    }

    [[nodiscard]] QStringList remarksOn(const ShapedPuzzle& puzzle) const
    {
        const double width = roomWidthOnPages(puzzle.design, {}, pageLayoutFor(puzzle.design, {}));
        QStringList remarks{tr("%L1 rooms, about %L2 mm wide on %3 paper.")
                                .arg(countRooms(asMaze(puzzle.design)))
                                .arg(width, 0, 'f', 1)
                                .arg(usualPaper().key())};
        const bool isText = kind() != PuzzleKind::Bridges && source_->isText();
        // Whole rooms and the page's margins account for up to a sixth.
        if (isText && !goesByRows() && width < width_->currentData().toDouble() * 5 / 6)
            remarks << tr("Wider rooms would not be legible. Break the text into lines at spaces, or print "
                          "it on larger paper.");
        else if (width < finestRoom)
            remarks.last() += tr(" That is narrow for a pencil: make it fewer rows high.");
        if (kind() == PuzzleKind::HiddenPicture && !isText && width > 1.2 * detailRoom)
            remarks << tr("Each room is a dot of the picture, so small details need fine corridors.");
        if (puzzle.regions > 1)
            remarks << tr("The shape is in %Ln separate part(s). Finer corridors may join them, or you can "
                          "link them with portals.",
                          nullptr, static_cast<int>(puzzle.regions));
        if (puzzle.covered && *puzzle.covered < wellCovered)
            remarks << tr("The solution draws only %L1% of the picture. Finer corridors would draw more.")
                           .arg(qRound(100 * *puzzle.covered));
        return remarks + adviceOnPicture();
    }

    QButtonGroup* kinds_;
    ShapeSource* source_;
    QComboBox* grid_;
    QComboBox* width_;
    QComboBox* difficulty_;
    QCheckBox* smooth_ = nullptr;
    QCheckBox* joined_ = nullptr;
    QSpinBox* bridges_ = nullptr;
    QSpinBox* rows_ = nullptr;
    DesignPreview* preview_;
    std::uint64_t seed_ = freshSeed();
    std::shared_ptr<const Design> shown_;
    bool hasChosenWidth_ = false;
    bool isAwaited_ = false;
};

} // namespace

std::optional<NamedDesign> askForShape(QWidget* parent, Jobs& jobs, DesignView open)
{
    // Nobody paints a larger one by hand, and making a picture of it would hold up the dialog.
    constexpr std::int64_t mostPaintedRooms = 250'000;
    const Maze* maze = mazeIn(open);
    const bool isPainted = maze != nullptr && maze->tiling().roomCount() <= mostPaintedRooms &&
                           countRooms(*maze) < maze->tiling().roomCount();
    ShapeDialog dialog(parent, jobs, isPainted ? maskOfSolidRooms(*maze) : QImage());
    return dialog.isAcceptedByUser() ? std::optional(dialog.shown()) : std::nullopt;
}

} // namespace mazewright
