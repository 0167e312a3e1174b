#include "core/generate/generator.h"
#include "core/solve/survey.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/questions.h"
#include "ui/document/jobs.h"
#include "ui/output/mask.h"
#include "ui/output/qt_text.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/grid_picker.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

class ShapeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ShapeDialog)

public:
    explicit ShapeDialog(QWidget* parent)
        : FormDialog(parent, tr("New Shaped Maze"), tr("Create")),
          grids_(new GridPicker(form())),
          text_(new QLineEdit(tr("MAZE"))),
          font_(new QFontComboBox),
          joined_(new QCheckBox(tr("&Join the letters along their foot"))),
          picture_(new QPushButton(tr("Choose…"))),
          preview_(new DesignPreview)
    {
        constexpr int longestText = 40;
        text_->setMaxLength(longestText);
        text_->selectAll();
        font_->setFontFilters(QFontComboBox::ScalableFonts);
        font_->setCurrentFont(font());
        joined_->setChecked(true);
        picture_->setAutoDefault(false);
        form().addRow(tr("&Text"), text_);
        form().addRow(tr("&Font"), font_);
        form().addRow(QString(), joined_);
        form().addRow(tr("Or a &picture"), picture_);
        rows_ = addNumber(tr("&Rows high"), 20, 2, Maze::maxSide);
        addPreview(preview_);

        connect(grids_, &QButtonGroup::idToggled, this, &ShapeDialog::refresh);
        connect(text_, &QLineEdit::textChanged, this, &ShapeDialog::useText);
        connect(font_, &QFontComboBox::currentFontChanged, this, &ShapeDialog::useText);
        connect(joined_, &QCheckBox::toggled, this, &ShapeDialog::useText);
        connect(picture_, &QPushButton::clicked, this, &ShapeDialog::choosePicture);
        connect(rows_, &QSpinBox::valueChanged, this, &ShapeDialog::refresh);
        useText();
    }

    /// Throws Error.
    [[nodiscard]] Design maze(int mostRows = Maze::maxSide) const
    {
        return mazeFromMask(mask_, grids_->chosen(), sizeFor(std::min(rows_->value(), mostRows)));
    }

private:
    [[nodiscard]] Size sizeFor(int height) const
    {
        return maskSize(mask_, grids_->chosen(), rowsForHeight(mask_, grids_->chosen(), height), {});
    }

    void useText()
    {
        picture_->setText(tr("Choose…"));
        mask_ = textMask(text_->text(), font_->currentFont(), joined_->isChecked());
        refresh();
    }

    void choosePicture()
    {
        const QString path =
            askForFileToOpen(this, tr("Choose a Picture"),
                             tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.pbm);;All files (*)"));
        if (path.isEmpty())
            return;
        try {
            mask_ = loadMask(toPath(path));
            picture_->setText(QFileInfo(path).fileName().replace(u'&', QStringLiteral("&&")));
            refresh();
        } catch (const Error& error) {
            tell(this, tr("That picture cannot be used."), describe(error));
        }
    }

    void refresh()
    {
        constexpr int previewRows = 100;
        try {
            const auto tiling = makeTiling(grids_->chosen(), sizeFor(rows_->value()));
            Design shape = maze(previewRows);
            generate(editableMaze(shape), {.seed = 1});
            const qint64 islands = survey(Network(shape)).regions;
            const QString rooms = tr("%1. Dark parts become the maze.")
                                      .arg(toQt(sizeInWords(*tiling)).replace(u" x "_s, u" × "_s));
            setRemark(islands == 1 ? rooms
                                   : tr("%1\n\nThe shape is in %Ln separate part(s). More rows may join "
                                        "them, or you can link them with portals.",
                                        nullptr, static_cast<int>(islands))
                                         .arg(rooms));
            preview_->setContent(std::move(shape));
        } catch (const Error& error) {
            setRefusal(text_->text().trimmed().isEmpty() ? tr("Type a word, or choose a picture.")
                                                         : describe(error));
            preview_->setContent(QString());
        }
    }

    GridPicker* grids_;
    QLineEdit* text_;
    QFontComboBox* font_;
    QCheckBox* joined_;
    QPushButton* picture_;
    QSpinBox* rows_ = nullptr;
    DesignPreview* preview_;
    QImage mask_;
};

} // namespace

std::optional<Design> askForShape(QWidget* parent)
{
    ShapeDialog dialog(parent);
    try {
        return dialog.isAcceptedByUser() ? std::optional(dialog.maze()) : std::nullopt;
    } catch (const Error& error) {
        tell(parent, ShapeDialog::tr("That shape cannot be used."), describe(error));
        return std::nullopt;
    }
}

} // namespace mazewright
