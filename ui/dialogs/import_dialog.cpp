#include "core/format/source.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/jobs.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QFile>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>

namespace mazewright {
namespace {

/// What a look at the start of a file shows.
struct Glance {
    QStringList symbols; ///< The commonest first.
    const Format* format = nullptr;
};

Glance glanceAt(const QString& path)
{
    constexpr qint64 enoughBytes = 1 << 18;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    try {
        Glance glance;
        const ReadOptions options;
        Source source(file.read(enoughBytes).toStdString(), options, {});
        glance.format = &recognise(source);
        if (const auto& grid = source.grid(); grid && !glance.format->isForMazes()) {
            std::multimap<int, std::string, std::greater<>> byCount;
            for (const auto& [symbol, count] : grid->sample)
                byCount.emplace(count, symbol);
            for (const auto& [count, symbol] : byCount)
                glance.symbols.append(toQt(symbol));
        }
        return glance;
    } catch (const Error&) {
        return {}; // The preview says what is wrong.
    }
}

class ImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, Jobs& jobs, const QString& path, const QString& reason)
        : FormDialog(parent, tr("Open %1").arg(QFileInfo(path).fileName()), tr("Open")),
          jobs_(jobs),
          path_(toPath(path)),
          wall_(new QComboBox),
          preview_(new DesignPreview)
    {
        std::vector<const Format*> readable;
        std::ranges::copy_if(formats(), std::back_inserter(readable),
                             [](const Format* format) { return format->read != nullptr; });
        format_ = comboOf(readable, tr("Format"));
        format_->setObjectName("format");
        const Glance glance = glanceAt(path);
        format_->setCurrentIndex(
            format_->findData(toQt(glance.format != nullptr ? glance.format->id : "blocks")));
        wall_->setObjectName("wall");
        wall_->setEditable(true);
        wall_->addItems(glance.symbols);
        wall_->setCurrentIndex(-1);
        wall_->lineEdit()->setPlaceholderText(tr("Tell from the file"));
        if (!reason.isEmpty())
            form().addRow(plainLabel(reason));
        form().addRow(tr("&Format"), format_);
        form().addRow(tr("&Wall symbols"), wall_);
        addPreview(preview_);

        connect(format_, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
        connect(wall_, &QComboBox::currentTextChanged, this, &ImportDialog::refresh);
        refresh();
    }

    [[nodiscard]] ReadOptions options() const
    {
        return {&formatNamed(chosenId(*format_)),
                wall_->isEnabled() ? wall_->currentText().toStdString() : std::string()};
    }

private:
    void refresh()
    {
        const Format& format = formatNamed(chosenId(*format_));
        wall_->setEnabled(!format.isForMazes() && !format.dialect().hasPaths());
        if (reading_)
            reading_->cancelled = true;
        setRefusal(tr("Reading…"));
        const auto failed = [this](const std::exception& error) {
            const auto* bad = dynamic_cast<const ReadError*>(&error);
            if (bad != nullptr && bad->cause() == ReadError::Cause::AmbiguousWall &&
                wall_->currentText().isEmpty() && wall_->count() > 0) {
                wall_->setCurrentIndex(0);
                return;
            }
            setRefusal(describeWithPlace(error));
            preview_->setContent(tr("It cannot be read this way."));
        };
        reading_ = jobs_.start(
            {.owner = this, .failed = failed},
            [path = path_, options = options()](Progress progress) {
                return readDesignFile(path, options, progress);
            },
            [this](Reading reading) {
                const Size size = boardOf(reading.design).size();
                const QString notes =
                    reading.notes.empty() ? QString() : asSentence(joined(reading.notes, "; "));
                setRemark(tr("%1 × %2. Open it if the picture looks right.\n\n%3")
                              .arg(size.rows)
                              .arg(size.cols)
                              .arg(notes));
                preview_->setContent(std::move(reading.design));
            });
    }

    Jobs& jobs_;
    std::filesystem::path path_;
    QComboBox* format_ = nullptr;
    QComboBox* wall_;
    DesignPreview* preview_;
    Jobs::Handle reading_;
};

} // namespace

std::optional<ReadOptions> askHowToRead(QWidget* parent, Jobs& jobs, const QString& path,
                                        const QString& reason)
{
    ImportDialog dialog(parent, jobs, path, reason);
    return dialog.isAcceptedByUser() ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace mazewright
