#include "core/format/writing.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/panels/widgets.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace mazewright {
namespace {

class TextExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TextExportDialog)

public:
    TextExportDialog(QWidget* parent, const Design& design)
        : FormDialog(parent, tr("Export Level or Text"), tr("Export…")),
          size_(boardOf(design).size()),
          shown_(
              size_.area() <= std::int64_t{previewSide} * previewSide
                  ? design
                  : extract(design, boardOf(design).bounds().intersected({0, 0, previewSide, previewSide}))),
          format_(comboOf(formats(), tr("Format"))),
          preview_(new QPlainTextEdit)
    {
        constexpr int widestPitch = 16;
        format_->setCurrentIndex(format_->findData(QStringLiteral("pacman")));
        form().addRow(tr("&Format"), format_);
        pitch_ =
            addNumber(tr("&Pitch"), defaultPitch, defaultPitch, widestPitch, tr(" tiles from room to room"));
        preview_->setAccessibleName(tr("Preview"));
        preview_->setReadOnly(true);
        preview_->setTabChangesFocus(true);
        preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
        preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        addPreview(preview_);
        connect(format_, &QComboBox::currentIndexChanged, this, &TextExportDialog::refresh);
        connect(pitch_, &QSpinBox::valueChanged, this, &TextExportDialog::refresh);
        refresh();
    }

    [[nodiscard]] TextExport choice() const { return {&formatNamed(chosenId(*format_)), pitch_->value()}; }

private:
    static constexpr int previewSide = 64;

    void refresh()
    {
        const auto [format, pitch] = choice();
        const bool laysOut = std::holds_alternative<Maze>(shown_) && !format->isForMazes();
        pitch_->setEnabled(laysOut);
        try {
            QStringList remarks;
            if (laysOut) {
                const Size tiles = RoomLayout::regular(size_, pitch).size;
                remarks << tr("%1 × %2 tiles.").arg(tiles.rows).arg(tiles.cols);
            }
            if (format->id == "pacman")
                remarks << tr("This serves the tutorial's early chapters. For the finished game, use File > "
                              "Export for Game.");
            if (const auto losses = lossesIn(shown_, *format); !losses.empty())
                remarks << tr("This format does not hold %1.").arg(asList(losses));
            if (boardOf(shown_).size() != size_)
                remarks << tr("The preview shows the top left corner.");
            preview_->setPlainText(toQt(toText(shown_, *format, pitch)));
            setRemark(remarks.join(QStringLiteral("\n\n")));
        } catch (const Error& error) {
            preview_->clear();
            setRefusal(describe(error));
        }
    }

    Size size_;
    Design shown_;
    QComboBox* format_;
    QSpinBox* pitch_ = nullptr;
    QPlainTextEdit* preview_;
};

} // namespace

std::optional<TextExport> askForTextExport(QWidget* parent, const Design& design)
{
    TextExportDialog dialog(parent, design);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
