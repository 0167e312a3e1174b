#include "ui/dialogs/symbol_fields.h"

#include "core/legend/symbols.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mazewright {

SymbolFields::SymbolFields(const Design& design)
{
    const Markers& markers = boardOf(design).markers();
    std::vector<std::pair<std::string, QString>> names{{"wall", tr("wall")}, {"floor", tr("floor")}};
    if (markers.start)
        names.emplace_back("start", tr("start"));
    if (!markers.goals.empty())
        names.emplace_back("goal", tr("goal"));
    if (const Level* level = levelIn(design)) {
        const TileCounts counts = countTiles(*level);
        const auto isVoid = tilesMeaning(level->dialect(), Meaning::Void);
        if (std::ranges::any_of(counts.present, [&isVoid](Tile tile) { return isVoid[tile.code()]; }))
            names.emplace_back("void", tr("void"));
        // Three rows of fields leave the dialog within a small screen.
        constexpr std::size_t mostFields = 11;
        for (const ItemCount& item : countItems(*level, counts)) {
            if (names.size() < mostFields && item.name != solutionName)
                names.emplace_back(item.name, toQt(item.name));
        }
    }
    names.emplace_back(solutionName, tr("solution"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    constexpr int columns = 4;
    const int fieldWidth = 4 * fontMetrics().height();
    for (const auto& [key, name] : names) {
        auto* label = plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, fieldWidth));
        label->setForegroundRole(QPalette::PlaceholderText);
        auto* field = new QLineEdit;
        field->setObjectName("symbol-" + key);
        field->setAccessibleName(name);
        field->setAlignment(Qt::AlignCenter);
        field->setFixedWidth(fieldWidth);
        field->setPlaceholderText(tr("none"));
        connect(field, &QLineEdit::textEdited, this, [this, field, role = key](QString text) {
            const int cursor = field->cursorPosition();
            typed_[role] = text.replace(u'␣', u' ').toStdString();
            field->setText(visibleSpelling(typed_[role]));
            field->setCursorPosition(cursor);
            emit edited();
        });
        const auto place = static_cast<int>(entries_.size());
        grid->addWidget(field, 2 * (place / columns), place % columns);
        grid->addWidget(label, 2 * (place / columns) + 1, place % columns, Qt::AlignHCenter | Qt::AlignTop);
        entries_.push_back({key, label, field});
    }
    grid->setColumnStretch(columns, 1);
}

SymbolFields::Spellings SymbolFields::typed(bool withSolution) const
{
    Spellings spellings = typed_;
    if (!withSolution)
        spellings.erase(std::string(solutionName));
    return spellings;
}

void SymbolFields::setTyped(const Spellings& spellings)
{
    typed_.clear();
    for (const Entry& entry : entries_) {
        if (const auto found = spellings.find(entry.key); found != spellings.end()) {
            typed_.insert(*found);
            entry.field->setText(visibleSpelling(found->second));
        }
    }
}

void SymbolFields::showDefaults(const Legend& legend, bool withSolution)
{
    for (const Entry& entry : entries_) {
        entry.field->setVisible(withSolution || entry.key != solutionName);
        entry.label->setVisible(withSolution || entry.key != solutionName);
        if (const auto symbol = std::ranges::find(legend.symbols, entry.key, roleOf);
            !typed_.contains(entry.key))
            entry.field->setText(symbol != legend.symbols.end() ? visibleSpelling(symbol->spelling)
                                                                : QString());
    }
}

} // namespace mazewright
