#include "core/io/source.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/legend_list.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QFile>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace mazewright {
namespace {

/// What a look at the start of a file shows.
struct Glance {
    QStringList symbols; ///< The commonest first.
    const Format* format = nullptr;
    int levels = 1;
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
            glance.levels = grid->count;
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

class ImportDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, Jobs& jobs, const QString& path, const QString& reason,
                 const ReadOptions& before)
        : PreviewDialog(parent, jobs, tr("Open %1").arg(QFileInfo(path).fileName()), tr("Open")),
          path_(toPath(path)),
          wall_(new QComboBox),
          legend_(new QComboBox),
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
        wall_->setToolTip(tr("Type several as in 345 or 10,12"));
        if (!reason.isEmpty())
            form().addRow(plainLabel(reason));
        form().addRow(tr("&Format"), format_);
        form().addRow(tr("&Wall symbols"), wall_);
        legend_->setObjectName("legend");
        legend_->addItem(tr("Tell from the file"));
        addLegendsTo(*legend_);
        if (before.legend)
            selectLegend(*legend_, *before.legend);
        form().addRow(tr("&Legend"), withLegendButton(legend_));
        level_ = addNumber(tr("L&evel"), before.level + 1, 1, std::max(glance.levels, before.level + 1));
        level_->setObjectName("level");
        form().setRowVisible(level_, level_->maximum() > 1);
        addPreview(preview_);

        follow({format_, wall_, legend_, level_});
    }

    [[nodiscard]] ReadOptions options() const
    {
        return {&formatNamed(chosenId(*format_)),
                wall_->isEnabled() ? wall_->currentText().toStdString() : std::string(),
                wall_->isEnabled() ? chosenLegend(*legend_) : std::nullopt, level_->value() - 1};
    }

private:
    void refuse(const std::exception& error) override
    {
        const auto* bad = dynamic_cast<const ReadError*>(&error);
        if (bad != nullptr && bad->cause() == ReadError::Cause::AmbiguousWall &&
            wall_->currentText().isEmpty() && !chosenLegend(*legend_) && wall_->count() > 0) {
            wall_->setCurrentIndex(0);
            return;
        }
        setRefusal(describeWithPlace(error));
        preview_->setContent(tr("It cannot be read this way."));
    }

    void startPreview() override
    {
        const Format& format = formatNamed(chosenId(*format_));
        wall_->setEnabled(!format.isForMazes() && !format.dialect().hasPaths());
        legend_->parentWidget()->setEnabled(wall_->isEnabled());
        setRefusal(tr("Reading…"));
        work().start([path = path_, options = options()](
                         Progress progress) { return readDesignFile(path, options, progress); },
                     [this](Reading reading) {
                         const Tiling& tiling = tilingOf(reading.design);
                         const QString size =
                             tiling.isSquare() ? tr("%1 × %2").arg(tiling.size().rows).arg(tiling.size().cols)
                                               : toQt(sizeInWords(tiling));
                         level_->setMaximum(std::max(levelInFile(reading.design).count, level_->value()));
                         level_->setSuffix(tr(" of %1").arg(level_->maximum()));
                         form().setRowVisible(level_, level_->maximum() > 1);
                         const QString notes =
                             reading.notes.empty() ? QString() : asSentence(joined(reading.notes, "; "));
                         setRemark(tr("%1. Open it if the picture looks right.\n\n%2").arg(size, notes));
                         preview_->setContent(std::move(reading.design));
                     });
    }

    std::filesystem::path path_;
    QComboBox* format_ = nullptr;
    QComboBox* wall_;
    QComboBox* legend_;
    QSpinBox* level_ = nullptr;
    DesignPreview* preview_;
};

} // namespace

std::optional<ReadOptions> askHowToRead(QWidget* parent, Jobs& jobs, const QString& path,
                                        const QString& reason, const ReadOptions& before)
{
    ImportDialog dialog(parent, jobs, path, reason, before);
    return dialog.isAcceptedByUser() ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace mazewright
