#include "core/collection/level_set.h"
#include "core/generate/generator.h"
#include "core/generate/hall_placing.h"
#include "core/legend/symbols.h"
#include "core/solve/keys.h"
#include "ui/dialogs/collection_dialogs.h"
#include "ui/dialogs/legend_list.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QLineEdit>
#include <QSpinBox>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// A few of each of the first two, which in most games are a treasure and a foe.
QString usualItemsOf(const Legend& legend)
{
    QStringList orders;
    for (const Symbol& symbol : legend.symbols) {
        if (symbol.meaning == Meaning::Item && orders.size() < 2)
            orders << u"%1=%2"_s.arg(toQt(itemName(symbol))).arg(orders.isEmpty() ? 6 : 2);
    }
    return orders.join(u", "_s);
}

class NewSetDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(NewSetDialog)

public:
    enum class Levels : std::uint8_t { One, Several };

    NewSetDialog(QWidget* parent, Jobs& jobs, Levels levels)
        : PreviewDialog(parent, jobs, levels == Levels::One ? tr("New Dungeon") : tr("New Set of Levels"),
                        levels == Levels::One ? tr("Create") : tr("Create…")),
          isSet_(levels == Levels::Several),
          game_(new QComboBox),
          algorithm_(comboOf(generators(), tr("Algorithm"))),
          items_(new QLineEdit),
          preview_(new DesignPreview)
    {
        game_->setObjectName("legend");
        if (isSet_)
            game_->addItem(tr("The pacmancode game"));
        addLegendsTo(*game_);
        game_->setCurrentIndex(std::max(0, game_->findData(u"dungeon"_s)));
        items_->setObjectName("items");
        items_->setPlaceholderText(tr("Such as: coin=10, enemy=3"));

        constexpr int mostLevels = 500;
        form().addRow(tr("&For"), withLegendButton(game_));
        count_ = addNumber(tr("&Levels"), isSet_ ? 10 : 1, 1, mostLevels);
        count_->setObjectName("count");
        form().setRowVisible(count_, isSet_);
        seed_ = addSeed();
        firstRecipeRow_ = form().rowCount();
        first_ = isSet_ ? addSize(tr("The f&irst"), {6, 8}) : addSize(tr("&Rooms"), {10, 14});
        last_ = isSet_ ? addSize(tr("The las&t"), {12, 16}) : first_;
        form().addRow(tr("&Algorithm"), algorithm_);
        loops_ = addNumber(tr("L&oops"), 0, 0, 100, tr("%"));
        halls_ = addNumber(tr("&Halls"), 0, 0, mostHalls);
        keys_ = addNumber(tr("&Keys"), 0, 0, mostKeysPlaced);
        form().addRow(tr("Ite&ms"), items_);
        addPreview(preview_);

        followGame();
        connect(game_, &QComboBox::currentIndexChanged, this, &NewSetDialog::followGame);
        follow({game_, count_, seed_, first_.rows, first_.cols, last_.rows, last_.cols, algorithm_, loops_,
                halls_, keys_, items_});
    }

    [[nodiscard]] NewCollection choice() const
    {
        Collection set{.kind = CollectionKind::Levels, .legend = chosenLegend(*game_)};
        set.recipe.isArcade = !set.legend;
        if (set.legend)
            set.recipe = {false,
                          last_.size(),
                          chosenId(*algorithm_),
                          loops_->value() / 100.0,
                          halls_->value(),
                          keys_->value(),
                          items_->text().simplified().toStdString()};
        return {set, set.legend ? tr("levels") : tr("arcade"), [set, wanted = plan()](Progress progress) {
                    MadeLevels made = makeLevels(set.recipe, set.legend, wanted, progress);
                    return NewCollection::Made{std::move(made.designs), std::move(made.rooms)};
                }};
    }

private:
    struct SizeFields {
        QSpinBox* rows = nullptr;
        QSpinBox* cols = nullptr;

        [[nodiscard]] Size size() const { return {rows->value(), cols->value()}; }
    };

    SizeFields addSize(const QString& label, Size size)
    {
        constexpr int mostRooms = 200; // A side. Keys are placed in levels of up to 350.
        auto* field = new QWidget;
        auto* row = new QHBoxLayout(field);
        row->setContentsMargins({});
        const auto addSide = [row](int value, const QString& suffix) {
            auto* box = new QSpinBox;
            box->setRange(2, mostRooms);
            box->setValue(value);
            box->setSuffix(suffix);
            box->setAccessibleName(suffix.trimmed());
            row->addWidget(box);
            return box;
        };
        const SizeFields fields{addSide(size.rows, tr(" rows")), addSide(size.cols, tr(" columns"))};
        field->setFocusProxy(fields.rows);
        form().addRow(label, field);
        return fields;
    }

    [[nodiscard]] SetPlan plan() const
    {
        return {count_->value(), first_.size(), last_.size(), static_cast<std::uint64_t>(seed_->value())};
    }

    void followGame()
    {
        const std::optional<Legend> legend = chosenLegend(*game_);
        for (int row = firstRecipeRow_; row < form().rowCount(); ++row)
            form().setRowVisible(row, legend.has_value());
        const bool hasKeys = legend && !keyPairsOf(*legend).empty();
        const int usualKeys = isSet_ ? 1 : 2;
        keys_->setValue(hasKeys ? usualKeys : 0);
        halls_->setValue(hasKeys ? 2 : 0);
        form().setRowVisible(keys_, hasKeys);
        items_->setText(legend ? usualItemsOf(*legend) : QString());
    }

    void startPreview() override
    {
        const Collection set = choice().collection;
        SetPlan first = plan();
        first.count = 1;
        work().start(
            [set, first](Progress progress) {
                return makeLevels(set.recipe, set.legend, first, progress).designs.front();
            },
            [this, isArcade = set.recipe.isArcade](Design level) {
                setRemark(!isSet_    ? QString()
                          : isArcade ? tr("Export All enters the levels in your copy of the game.")
                                     : tr("The set begins with a level like this, and each has a longer "
                                          "solution than the last. Sizes are in rooms."));
                preview_->setContent(std::move(level));
            });
    }

    bool isSet_;
    QComboBox* game_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    int firstRecipeRow_ = 0; ///< The pacmancode game has no use for this one, nor for those below.
    SizeFields first_;
    SizeFields last_;
    QComboBox* algorithm_;
    QSpinBox* loops_ = nullptr;
    QSpinBox* halls_ = nullptr;
    QSpinBox* keys_ = nullptr;
    QLineEdit* items_;
    DesignPreview* preview_;
};

} // namespace

std::optional<NewCollection> askForNewSet(QWidget* parent, Jobs& jobs)
{
    NewSetDialog dialog(parent, jobs, NewSetDialog::Levels::Several);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

std::optional<NewCollection> askForDungeon(QWidget* parent, Jobs& jobs)
{
    NewSetDialog dialog(parent, jobs, NewSetDialog::Levels::One);
    return dialog.isAcceptedByUser() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mazewright
