#include "core/generate/generator.h"
#include "core/solve/survey.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/questions.h"
#include "ui/document/jobs.h"
#include "ui/output/mask.h"
#include "ui/output/qt_text.h"
#include "ui/widgets/design_preview.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFontComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

class ShapeDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ShapeDialog)

public:
    explicit ShapeDialog(QWidget* parent)
        : FormDialog(parent, tr("New Shaped Maze"), tr("Create")),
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
        rows_ = addNumber(tr("&Rows"), 20, 2, Maze::maxSide);
        addPreview(preview_);

        connect(text_, &QLineEdit::textChanged, this, &ShapeDialog::useText);
        connect(font_, &QFontComboBox::currentFontChanged, this, &ShapeDialog::useText);
        connect(joined_, &QCheckBox::toggled, this, &ShapeDialog::useText);
        connect(picture_, &QPushButton::clicked, this, &ShapeDialog::choosePicture);
        connect(rows_, &QSpinBox::valueChanged, this, &ShapeDialog::refresh);
        useText();
    }

    /// Throws Error.
    [[nodiscard]] Maze maze(int mostRows = Maze::maxSide) const
    {
        return mazeFromMask(mask_, maskSize(mask_, std::min(rows_->value(), mostRows), {}));
    }

private:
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
            const Size size = checkedSize(maskSize(mask_, rows_->value(), {}), Maze::maxSide, "rooms");
            Maze shape = maze(previewRows);
            shape.generate(1);
            const qint64 islands = survey(Network(shape)).regions;
            const QString rooms =
                tr("%1 × %2 rooms. Dark parts become the maze.").arg(size.rows).arg(size.cols);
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

    QLineEdit* text_;
    QFontComboBox* font_;
    QCheckBox* joined_;
    QPushButton* picture_;
    QSpinBox* rows_ = nullptr;
    DesignPreview* preview_;
    QImage mask_;
};

} // namespace

std::optional<Maze> askForShape(QWidget* parent)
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
