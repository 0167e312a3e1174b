#include "core/edit/entrances.h"
#include "core/edit/letters.h"
#include "core/generate/generator.h"
#include "core/model/random.h"
#include "core/solve/survey.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/puzzle_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/import/mask.h"
#include "ui/import/picture_file.h"
#include "ui/import/text_mask.h"
#include "ui/output/render.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/grid_picker.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// All that decides the maze.
struct ShapeRecipe {
    QImage mask;
    std::optional<MaskOptions> pictureOptions; ///< Nothing for text.
    bool joinsLetters = false;
    const TilingKind* grid = nullptr;
    int height = 0;
    std::uint64_t seed = 0;

    [[nodiscard]] Maze make(Progress progress) const
    {
        const QImage shape = pictureOptions ? shapeIn(mask, *pictureOptions) : mask;
        Maze maze =
            mazeFromMask(shape, *grid, maskSize(shape, *grid, rowsForHeight(shape, *grid, height), {}));
        if (joinsLetters)
            joinLetters(maze);
        generate(maze, {.seed = seed}, progress);
        openEntrances(maze);
        return maze;
    }
};

class ShapeDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ShapeDialog)

public:
    ShapeDialog(QWidget* parent, Jobs& jobs)
        : PreviewDialog(parent, jobs, tr("New Shaped Maze"), tr("Create")),
          grids_(new GridPicker(form())),
          text_(new QLineEdit(tr("MAZE"))),
          font_(new QFontComboBox),
          choose_(new QPushButton(tr("Choose…"))),
          threshold_(new QSlider(Qt::Horizontal)),
          preview_(new DesignPreview)
    {
        constexpr int longestText = 40;
        text_->setMaxLength(longestText);
        text_->selectAll();
        font_->setFontFilters(QFontComboBox::ScalableFonts);
        font_->setCurrentFont(font());
        choose_->setAutoDefault(false);
        threshold_->setRange(1, 255);
        threshold_->setValue(MaskOptions::midGrey);
        threshold_->setToolTip(tr("Further right, paler parts belong to the shape too"));

        form().addRow(tr("&Text"), text_);
        form().addRow(tr("&Font"), font_);
        joined_ = addBox(tr("&Join the letters with bridges"), true);
        form().addRow(tr("Or a &picture"), choose_);
        form().addRow(tr("T&hreshold"), threshold_);
        fills_ = addBox(tr("Fi&ll its outline"));
        rows_ = addNumber(tr("&Rows high"), 24, 2, Maze::maxSide);
        addPreview(preview_);
        resize(1000, 520);

        connect(text_, &QLineEdit::textChanged, this, [this] { usePicture({}, {}); });
        connect(choose_, &QPushButton::clicked, this, &ShapeDialog::choosePicture);
        connect(grids_, &QButtonGroup::idToggled, this, &ShapeDialog::refresh);
        follow({font_, threshold_, rows_, joined_, fills_});
        usePicture({}, {});
    }

    [[nodiscard]] NamedDesign shown() const
    {
        return {picture_.isNull() ? text_->text().simplified() : pictureName_, shown_};
    }

    /// Enter may come before the maze for the last letter typed does.
    void accept() override
    {
        isAwaited_ = !shown_;
        if (shown_)
            FormDialog::accept();
    }

private:
    void usePicture(const QImage& picture, const QString& name)
    {
        picture_ = picture;
        pictureName_ = name;
        choose_->setText(picture.isNull() ? tr("Choose…") : QString(name).replace(u'&', u"&&"_s));
        for (QWidget* field : std::initializer_list<QWidget*>{font_, joined_})
            form().setRowVisible(field, picture.isNull());
        for (QWidget* field : std::initializer_list<QWidget*>{threshold_, fills_})
            form().setRowVisible(field, !picture.isNull());
        refresh();
    }

    void choosePicture()
    {
        const QString path =
            askForFileToOpen(this, tr("Choose a Picture"),
                             tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.pbm);;All files (*)"));
        try {
            if (!path.isEmpty())
                usePicture(loadImage(toPath(path)), QFileInfo(path).completeBaseName());
        } catch (const Error& error) {
            tell(this, tr("That picture cannot be used."), describe(error));
        }
    }

    void refuse(const std::exception& error) override
    {
        isAwaited_ = false;
        const bool isBlank = picture_.isNull() && text_->text().trimmed().isEmpty();
        setRefusal(isBlank ? tr("Type a word, or choose a picture.") : describe(error));
        preview_->setContent(QString());
    }

    void startPreview() override
    {
        shown_.reset();
        setRemark({});
        const bool isText = picture_.isNull();
        const ShapeRecipe recipe{
            isText ? textMask(text_->text(), font_->currentFont()) : picture_,
            isText ? std::nullopt
                   : std::optional(MaskOptions{threshold_->value(), fills_->isChecked(), true}),
            isText && joined_->isChecked(),
            &grids_->chosen(),
            rows_->value(),
            seed_};
        work().start(
            [recipe](Progress progress) {
                auto made = std::make_shared<const Design>(recipe.make(progress));
                return std::pair(made, survey(Network(*made, progress), {}, progress));
            },
            [this](const std::pair<std::shared_ptr<const Design>, Survey>& made) {
                showMade(made.first, made.second);
            });
    }

    void showMade(const std::shared_ptr<const Design>& design, const Survey& shape)
    {
        shown_ = design;
        const double width = roomWidthOnPages(*design, {}, pageLayoutFor(*design, {}));
        const QString rooms =
            tr("%L1 rooms, about %L2 mm wide on %3 paper.")
                .arg(shape.places)
                .arg(width, 0, 'f', 1)
                .arg(usualPaper().key()) +
            (width < finestRoom ? tr(" That is narrow for a pencil: make it fewer rows high.") : QString());
        const QString parts = tr("%1\n\nThe shape is in %Ln separate part(s). More rows may join them, or "
                                 "you can link them with portals.",
                                 nullptr, static_cast<int>(shape.regions))
                                  .arg(rooms);
        const QString advice = picture_.isNull() ? QString()
                                                 : tr("\n\nIf some of the picture is missing, move the "
                                                      "threshold to the right, or fill its outline.");
        setRemark((shape.regions == 1 ? rooms : parts) + advice);
        preview_->setContent(*design);
        if (isAwaited_)
            accept();
    }

    GridPicker* grids_;
    QLineEdit* text_;
    QFontComboBox* font_;
    QCheckBox* joined_ = nullptr;
    QPushButton* choose_;
    QSlider* threshold_;
    QCheckBox* fills_ = nullptr;
    QSpinBox* rows_ = nullptr;
    DesignPreview* preview_;
    QImage picture_;
    QString pictureName_;
    std::uint64_t seed_ = freshSeed();
    std::shared_ptr<const Design> shown_;
    bool isAwaited_ = false;
};

} // namespace

std::optional<NamedDesign> askForShape(QWidget* parent, Jobs& jobs)
{
    ShapeDialog dialog(parent, jobs);
    return dialog.isAcceptedByUser() ? std::optional(dialog.shown()) : std::nullopt;
}

} // namespace mazewright
