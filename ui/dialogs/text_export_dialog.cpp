#include "core/notation/tile_picture.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/legend_list.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/dialogs/symbol_fields.h"
#include "ui/storage/prepared_file.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>

namespace mazewright {
namespace {

class TextExportDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(TextExportDialog)

public:
    TextExportDialog(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                     const TextExport& first)
        : PreviewDialog(parent, jobs, tr("Export Level or Text"), tr("Export…")),
          design_(std::move(design)),
          format_(new QComboBox),
          symbols_(new SymbolFields(*design_)),
          separator_(new QComboBox),
          preview_(new QPlainTextEdit)
    {
        constexpr int widest = 16;
        listFormats();
        listSeparators();
        form().addRow(tr("&Format"), withLegendButton(format_));
        form().addRow(tr("Symbols"), symbols_);
        form().addRow(tr("Se&parator"), separator_);
        corridor_ = addNumber(tr("&Corridor width"), first.options.corridor, 1, widest);
        thickness_ = addNumber(tr("&Wall thickness"), first.options.thickness.value_or(1), 1, widest);
        tileSize_ = addNumber(tr("&Tile size"), first.options.tileSize.value_or(ownTileSize()), 1,
                              Legend::maxTileSize, tr(" pixels"));
        tileSize_->setObjectName("tileSize");
        corridor_->setObjectName("corridor");
        thickness_->setObjectName("thickness");
        solution_ = addBox(tr("&Draw the solution in"), first.options.solution);

        preview_->setAccessibleName(tr("Preview"));
        preview_->setReadOnly(true);
        preview_->setTabChangesFocus(true);
        preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
        preview_->setFont(fixedFont());
        addPreview(preview_);
        resize(1000, height());

        if (first.options.legend)
            selectLegend(*format_, *first.options.legend);
        else
            format_->setCurrentIndex(format_->findData(toQt(first.format->id)));
        symbols_->setTyped(first.options.symbols);
        typedSeparator_ = first.options.separator;

        connect(format_, &QComboBox::currentIndexChanged, this, &TextExportDialog::followFormat);
        connect(symbols_, &SymbolFields::edited, this, &TextExportDialog::refresh);
        connect(separator_, &QComboBox::currentTextChanged, this, &TextExportDialog::followSeparator);
        follow({corridor_, thickness_, tileSize_, solution_});
    }

    [[nodiscard]] TextExport choice() const
    {
        WriteOptions options{.legend = chosenLegend(*format_)};
        const Format& format = options.legend ? formatFor(*options.legend) : formatNamed(chosenId(*format_));
        const OptionsTaken takes = optionsTakenBy(format, *design_);
        options.solution = takes.solution && solution_->isChecked();
        options.corridor = takes.corridor ? corridor_->value() : 1;
        if (takes.thickness && thickness_->value() > 1)
            options.thickness = thickness_->value();
        if (takes.tileSize)
            options.tileSize = tileSize_->value();
        if (takes.symbols)
            options.symbols = symbols_->typed(options.solution);
        if (takes.separator)
            options.separator = typedSeparator_;
        return {&format, std::move(options)};
    }

private:
    [[nodiscard]] int ownTileSize() const
    {
        const Level* level = levelIn(*design_);
        return (level != nullptr ? level->dialect().legend.tileSize : std::nullopt)
            .value_or(tmx::usualTileSize);
    }

    void listFormats()
    {
        const auto addGroup = [this](const QString& heading, bool (*belongs)(const Format&)) {
            format_->addItem(heading);
            QStandardItem& item =
                *qobject_cast<QStandardItemModel*>(format_->model())->item(format_->count() - 1);
            item.setFlags(Qt::NoItemFlags);
            QFont bold = font();
            bold.setBold(true);
            item.setFont(bold);
            for (const Format* format : formats()) {
                if (belongs(*format))
                    format_->addItem(toQt(format->title), toQt(format->id));
            }
        };
        format_->setObjectName("format");
        format_->setAccessibleName(tr("Format"));
        format_->setMaxVisibleItems(40);
        addGroup(tr("In your symbols"), [](const Format& format) { return format.takesSymbols(); });
        addGroup(tr("For a game"),
                 [](const Format& format) { return !format.takesSymbols() && !format.isForMazes(); });
        addLegendsTo(*format_);
        addGroup(tr("As rooms"), [](const Format& format) { return format.isForMazes(); });
    }

    void listSeparators()
    {
        separator_->setObjectName("separator");
        separator_->setEditable(true);
        separator_->setInsertPolicy(QComboBox::NoInsert);
        separator_->setCompleter(nullptr);
        separator_->setToolTip(tr("Choose one, or type your own"));
        for (const auto& [name, text] : {std::pair(tr("None"), ""),
                                         {tr("Space"), " "},
                                         {tr("Comma"), ","},
                                         {tr("Comma and space"), ", "},
                                         {tr("Tab"), "\t"}})
            separator_->addItem(name, QString::fromLatin1(text));
    }

    /// Symbols that were typed go along to another way of writing them, but not to a game that has its own.
    void followFormat()
    {
        typedSeparator_.reset();
        if (chosenLegend(*format_))
            symbols_->setTyped({});
        refresh();
    }

    void followSeparator(const QString& text)
    {
        const int named = separator_->findText(text);
        typedSeparator_ = (named >= 0 ? separator_->itemData(named).toString() : text).toStdString();
        refresh();
    }

    void showSeparator(const std::string& separator)
    {
        const QSignalBlocker quiet(separator_);
        const int named = separator_->findData(toQt(separator));
        if (!separator_->hasFocus())
            separator_->setEditText(named >= 0 ? separator_->itemText(named) : toQt(separator));
    }

    void showFields(const TextExport& wanted)
    {
        const OptionsTaken takes = optionsTakenBy(*wanted.format, *design_);
        form().setRowVisible(symbols_, takes.symbols);
        form().setRowVisible(separator_, takes.separator);
        form().setRowVisible(corridor_, takes.corridor);
        form().setRowVisible(thickness_, takes.thickness);
        form().setRowVisible(tileSize_, takes.tileSize);
        form().setRowVisible(solution_, takes.solution);
        if (!takes.symbols)
            return;
        const Legend legend = legendFor(*design_, *wanted.format, wanted.options);
        symbols_->showDefaults(legend, wanted.options.solution);
        showSeparator(legend.separator);
    }

    void refuse(const std::exception& error) override
    {
        preview_->clear();
        setRefusal(describe(error));
    }

    void startPreview() override
    {
        const TextExport wanted = choice();
        showFields(wanted);
        setRemark(tr("Writing it out, to see what this format would lose…"));

        work().start(
            [design = design_, wanted](Progress progress) {
                const PreparedFile file(design, *wanted.format, {}, wanted.options, progress);
                const Size size = boardOf(file.written()).size();
                QStringList facts{byKind(file.written(), tr("%1 × %2 rooms."), tr("%1 × %2 tiles."))
                                      .arg(size.rows)
                                      .arg(size.cols)};
                if (wanted.format == &pacman::entry)
                    facts << tr("This writes the level, and its rotation file if it has one. For the "
                                "finished game, which needs its class too, use File > Export for Game.");
                return std::pair(file.beginning(progress), facts + file.remarks());
            },
            [this](const std::pair<QString, QStringList>& result) {
                preview_->setPlainText(result.first);
                setRemark(result.second.join(QStringLiteral("\n\n")));
            });
    }

    std::shared_ptr<const Design> design_;
    std::optional<std::string> typedSeparator_;
    QComboBox* format_;
    SymbolFields* symbols_;
    QComboBox* separator_;
    QSpinBox* corridor_ = nullptr;
    QSpinBox* thickness_ = nullptr;
    QSpinBox* tileSize_ = nullptr;
    QCheckBox* solution_ = nullptr;
    QPlainTextEdit* preview_;
};

} // namespace

std::optional<TextExport> askForTextExport(QWidget* parent, Jobs& jobs, std::shared_ptr<const Design> design,
                                           std::optional<TextExport> last)
{
    // A maze is likely to go where the last one went. A level has symbols of its own to start from.
    constexpr QLatin1StringView latestKey("textExport/latest");
    if (!last && isMaze(*design))
        last = TextExport::fromMap(QSettings().value(latestKey).toMap());
    const TextExport first =
        last.value_or(TextExport{isMaze(*design) ? &blocks::entry : &nativeFormat(*design)});

    TextExportDialog dialog(parent, jobs, std::move(design), first);
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    QSettings().setValue(latestKey, dialog.choice().toMap());
    return dialog.choice();
}

} // namespace mazewright
