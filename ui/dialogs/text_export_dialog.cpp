#include "core/format/writing.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/document/prepared_file.h"
#include "ui/widgets/widgets.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>

namespace mazewright {
namespace {

class TextExportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TextExportDialog)

public:
    TextExportDialog(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design)
        : FormDialog(parent, tr("Export Level or Text"), tr("Export…")),
          jobs_(jobs),
          design_(std::move(design)),
          corner_(boardOf(*design_).size().area() <= std::int64_t{previewSide} * previewSide
                      ? *design_
                      : extract(*design_,
                                boardOf(*design_).bounds().intersected({0, 0, previewSide, previewSide}))),
          format_(comboOf(formats(), tr("Format"))),
          preview_(new QPlainTextEdit)
    {
        constexpr int widestPitch = 16;
        const QSettings settings;
        format_->setCurrentIndex(
            std::max(0, format_->findData(settings.value(formatKey, QStringLiteral("pacman")))));
        form().addRow(tr("&Format"), format_);
        pitch_ = addNumber(tr("&Pitch"), settings.value(pitchKey, defaultPitch).toInt(), defaultPitch,
                           widestPitch, tr(" tiles from room to room"));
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

    void remember() const
    {
        QSettings settings;
        settings.setValue(formatKey, format_->currentData());
        settings.setValue(pitchKey, pitch_->value());
    }

private:
    static constexpr int previewSide = 64;
    static constexpr QLatin1StringView formatKey{"textExport/format"};
    static constexpr QLatin1StringView pitchKey{"textExport/pitch"};

    void refresh()
    {
        const TextExport wanted = choice();
        const Size size = boardOf(*design_).size();
        const bool laysOut = std::holds_alternative<Maze>(*design_) && !wanted.format->isForMazes();
        pitch_->setEnabled(laysOut);
        if (checking_)
            checking_->cancelled = true;
        QStringList facts;
        try {
            if (laysOut) {
                const Size tiles = RoomLayout::regular(size, wanted.pitch).size;
                facts << tr("%1 × %2 tiles.").arg(tiles.rows).arg(tiles.cols);
            }
            preview_->setPlainText(toQt(toText(corner_, *wanted.format, wanted.pitch)));
        } catch (const Error& error) {
            preview_->clear();
            setRefusal(describe(error));
            return;
        }
        if (wanted.format == &pacman::entry)
            facts << tr("This serves the tutorial's early chapters. For the finished game, use File > "
                        "Export for Game.");
        if (boardOf(corner_).size() != size)
            facts << tr("The preview shows the top left corner.");

        const QString gap = QStringLiteral("\n\n");
        setRemark((facts + QStringList{tr("Looking for what this format would lose…")}).join(gap));
        checking_ = jobs_.start(
            {.owner = this, .failed = [this](const std::exception& error) { setRefusal(describe(error)); }},
            [design = design_, wanted](Progress progress) {
                return PreparedFile(design, *wanted.format, {}, wanted.pitch, progress).remarks();
            },
            [this, facts, gap](const QStringList& caveats) { setRemark((facts + caveats).join(gap)); });
    }

    Jobs& jobs_;
    std::shared_ptr<const Design> design_;
    Design corner_;
    Jobs::Handle checking_;
    QComboBox* format_;
    QSpinBox* pitch_ = nullptr;
    QPlainTextEdit* preview_;
};

} // namespace

std::optional<TextExport> askForTextExport(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design)
{
    TextExportDialog dialog(parent, jobs, std::move(design));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    dialog.remember();
    return dialog.choice();
}

} // namespace mazewright
