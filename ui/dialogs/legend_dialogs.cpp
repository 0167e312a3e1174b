#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/legend_list.h"
#include "ui/document/jobs.h"
#include "ui/paint/item_painter.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mazewright {
namespace {

class SymbolDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SymbolDialog)

public:
    SymbolDialog(QWidget* parent, const Level& level, const Legend& legend, const Symbol& symbol)
        : FormDialog(parent, symbol.spelling.empty() ? tr("Add Item") : tr("Edit Symbol"),
                     symbol.spelling.empty() ? tr("Add") : tr("Change")),
          level_(level),
          legend_(legend),
          old_(symbol),
          name_(new QLineEdit(toQt(symbol.name))),
          spelling_(new QLineEdit(toQt(symbol.spelling))),
          colour_(symbol.colour ? QColor(*symbol.colour) : colourOfItem(symbol))
    {
        name_->setObjectName("name");
        if (isThing(symbol.meaning))
            name_->setPlaceholderText(symbol.meaning == Meaning::Item
                                          ? tr("Such as coin, gold key or gold door")
                                          : tr("A key opens the doors of its name"));
        spelling_->setObjectName("spelling");
        form().addRow(tr("&Name"), name_);
        form().addRow(tr("&Symbol"), spelling_);
        if (isThing(symbol.meaning) || symbol.meaning <= Meaning::Floor)
            form().addRow(tr("&Colour"),
                          colourButton(tr("Choose…"), colour_, [this] { isColourChosen_ = true; }));

        connect(name_, &QLineEdit::textEdited, this, &SymbolDialog::suggestSpelling);
        connect(spelling_, &QLineEdit::textChanged, this, &SymbolDialog::refresh);
        refresh();
    }

    [[nodiscard]] Symbol symbol() const
    {
        Symbol symbol = old_;
        symbol.name = name_->text().simplified().toStdString();
        symbol.spelling =
            spelling_->text() == toQt(old_.spelling) ? old_.spelling : spelling_->text().toStdString();
        if (isColourChosen_ || symbol.meaning == Meaning::Item)
            symbol.colour = colour_.rgb() & RGB_MASK;
        return symbol;
    }

private:
    /// The first letter of the name that is free.
    void suggestSpelling(const QString& name)
    {
        if (spelling_->isModified() || !old_.spelling.empty())
            return;
        if (hasOnlyNumbers(legend_)) {
            spelling_->setText(toQt(freeNumberIn(legend_)));
            return;
        }
        const QString letters = name.toUpper();
        const auto* letter = std::ranges::find_if(letters, [this](QChar c) {
            return c.isLetter() && legend_.find(QString(c).toStdString()) == nullptr;
        });
        spelling_->setText(letter != letters.end() ? QString(*letter) : QString());
    }

    void refresh()
    {
        const std::string spelling = symbol().spelling;
        const bool isNew = spelling != old_.spelling;
        if (spelling.empty())
            setRefusal(tr("The symbol is what stands for it in the level's file."));
        else if (isNew && legend_.find(spelling) != nullptr)
            setRefusal(tr("%1 has a meaning already.").arg(toQt(spelling)));
        else if (const auto reason = isNew ? whyNotSymbol(level_, spelling) : std::nullopt)
            setRefusal(tr("That cannot be a symbol: %1.").arg(toQt(*reason)));
        else
            setRemark(isNew && !old_.spelling.empty()
                          ? tr("Every %1 in the level becomes %2.").arg(toQt(old_.spelling), toQt(spelling))
                          : QString());
    }

    const Level& level_;
    const Legend& legend_;
    Symbol old_;
    QLineEdit* name_;
    QLineEdit* spelling_;
    QColor colour_;
    bool isColourChosen_ = false;
};

struct LegendDialog {
    Q_DECLARE_TR_FUNCTIONS(LegendDialog)
};

} // namespace

std::optional<Symbol> askForSymbol(QWidget* parent, const Level& level, const Legend& legend,
                                   const Symbol& symbol)
{
    // A new item gets a colour that goes by how many there are, since it has no name yet.
    Symbol offered = symbol;
    if (symbol.spelling.empty())
        offered.colour = colourOfItem({.name = toText(legend.symbols.size())}).rgb() & RGB_MASK;
    SymbolDialog dialog(parent, level, legend, offered);
    return dialog.isAcceptedByUser() ? std::optional(dialog.symbol()) : std::nullopt;
}

std::optional<Scattering> askToScatter(QWidget* parent, const Legend& legend, const std::string& suggested,
                                       bool isInSelection)
{
    FormDialog dialog(parent, LegendDialog::tr("Scatter Items"), LegendDialog::tr("Scatter"));
    constexpr int mostItems = 1'000'000;
    const QSpinBox* count = dialog.addNumber(LegendDialog::tr("How &many"), 5, 1, mostItems);
    auto* item = new QComboBox;
    for (const Symbol& symbol : legend.symbols) {
        if (symbol.meaning == Meaning::Item)
            item->addItem(symbol.name.empty()
                              ? toQt(symbol.spelling)
                              : QStringLiteral("%1 (%2)").arg(toQt(symbol.name), toQt(symbol.spelling)),
                          QByteArray::fromStdString(symbol.spelling));
    }
    item->setCurrentIndex(std::max(0, item->findData(QByteArray::fromStdString(suggested))));
    auto* over = new QComboBox;
    over->addItems({LegendDialog::tr("Dead ends"), LegendDialog::tr("Any floor"), LegendDialog::tr("Halls")});
    dialog.form().addRow(LegendDialog::tr("&Item"), item);
    dialog.form().addRow(LegendDialog::tr("&Over"), over);
    const QSpinBox* seed = dialog.addSeed();
    dialog.setRemark(
        (isInSelection
             ? LegendDialog::tr(
                   "They go inside the selection, on free floor that can be reached from the start.")
             : LegendDialog::tr("They go on free floor that can be reached from the start.")) +
        u' ' + LegendDialog::tr("The same seed gives the same places."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return Scattering{item->currentData().toByteArray().toStdString(), count->value(),
                      static_cast<Scattering::Over>(over->currentIndex()),
                      static_cast<std::uint64_t>(seed->value())};
}

std::optional<WriteOptions> askForLegend(QWidget* parent, Jobs& jobs, const QString& title,
                                         const QString& acceptText, std::shared_ptr<const Design> design,
                                         CorridorWidth width, const LegendUse& use)
{
    FormDialog dialog(parent, title, acceptText);
    auto* legends = new QComboBox;
    legends->setObjectName("legend");
    addLegendsTo(*legends);
    for (const auto& [name, format] : {std::pair(LegendDialog::tr("Plain blocks"), &blocks::entry),
                                       std::pair(LegendDialog::tr("Tile numbers"), &c_array::entry)}) {
        Legend plain = format->dialect().legend;
        plain.name = name.toStdString();
        plain.separator = hasOnlyNumbers(plain) ? "," : "";
        selectLegend(*legends, plain);
    }
    legends->setCurrentIndex(std::max(0, legends->findData(QStringLiteral("so-long"))));
    auto* preview = new DesignPreview;
    dialog.form().addRow(LegendDialog::tr("&Legend"), withLegendButton(legends));
    dialog.addPreview(preview);
    constexpr int widest = 16;
    QSpinBox* corridor = dialog.addNumber(LegendDialog::tr("&Corridor width"), 1, 1, widest);
    dialog.form().setRowVisible(corridor, width == CorridorWidth::Asked);
    const auto chosen = [=] {
        return WriteOptions{.corridor = corridor->value(), .legend = chosenLegend(*legends)};
    };

    LatestJob trial(jobs, {.owner = &dialog, .failed = [&dialog, preview](const std::exception& error) {
                               dialog.setRefusal(describe(error));
                               preview->setContent(QString());
                           }});
    const auto refresh = [&] {
        const Legend legend = chosenLegend(*legends).value();
        trial.start(
            [design, use, options = chosen()](Progress progress) {
                Design result = *design;
                const QString remark = use(result, options, progress);
                return std::pair(std::move(result), remark);
            },
            [&dialog, preview, legend](std::pair<Design, QString> result) {
                QStringList lines;
                for (const Symbol& symbol : legend.symbols)
                    lines << QStringLiteral("%1\t%2").arg(
                        visibleSpelling(symbol.spelling),
                        toQt(symbol.name.empty() ? toText(symbol.meaning) : itemName(symbol)));
                constexpr int mostListed = 12;
                if (lines.size() > mostListed)
                    lines = lines.first(mostListed - 1)
                            << LegendDialog::tr("and %1 more symbols").arg(lines.size() - mostListed + 1);
                dialog.setRemark(lines.join(u'\n') + QStringLiteral("\n\n") + result.second);
                preview->setContent(std::move(result.first));
            });
    };
    QObject::connect(legends, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(corridor, &QSpinBox::valueChanged, &dialog, refresh);
    refresh();
    return dialog.isAcceptedByUser() ? std::optional(chosen()) : std::nullopt;
}

} // namespace mazewright
