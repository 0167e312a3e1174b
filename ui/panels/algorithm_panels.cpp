#include "core/generate/hall_placing.h"
#include "core/generate/weaving.h"
#include "core/text/scanning.h"
#include "ui/editor/commands.h"
#include "ui/editor/workspace.h"
#include "ui/features/generating.h"
#include "ui/panels/panels.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QStandardItemModel>

namespace mazewright {
namespace {

QLabel* captionLabel()
{
    QLabel* label = plainLabel();
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(Qt::AlignTop);
    label->setFixedHeight(2 * label->fontMetrics().lineSpacing());
    return label;
}

class GeneratePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GeneratePanel)

public:
    GeneratePanel(Workspace& workspace, const Commands& commands)
        : workspace_(workspace),
          algorithm_(comboOf(generators(), tr("Generator"))),
          character_(captionLabel()),
          seed_(new QLineEdit),
          isRandom_(new QCheckBox(tr("New each time"))),
          loops_(new QSpinBox),
          bridges_(new QSpinBox),
          halls_(new QSpinBox),
          difficulty_(new QComboBox)
    {
        difficulty_->setObjectName("difficulty");
        difficulty_->setAccessibleName(tr("Difficulty"));
        difficulty_->addItems({tr("Any"), tr("Easy"), tr("Medium"), tr("Hard")});
        algorithm_->setObjectName("generator");
        seed_->setObjectName("seed");
        isRandom_->setObjectName("new-seed");
        seed_->setAccessibleName(tr("Seed"));
        seed_->setToolTip(tr("The same seed always gives the same maze"));
        seed_->setPlaceholderText(tr("random"));
        seed_->setValidator(
            new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,20}")), this));
        loops_->setRange(0, 100);
        loops_->setSingleStep(10);
        loops_->setSuffix(tr("% of dead ends opened"));
        loops_->setSpecialValueText(tr("None: a perfect maze"));
        bridges_->setObjectName("bridges");
        bridges_->setRange(0, qRound(100 * mostBridges));
        bridges_->setSingleStep(5);
        bridges_->setSuffix(tr("%"));
        bridges_->setToolTip(
            tr("The share of rooms where passages cross. Bridges that you have locked stay in any case."));

        halls_->setObjectName("halls");
        halls_->setRange(0, mostHalls);
        halls_->setToolTip(tr("Open halls, which the corridors join, as in a dungeon"));

        auto* seedRow = new QHBoxLayout;
        seedRow->addWidget(seed_);
        seedRow->addWidget(isRandom_);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(pushButtonFor(commands.action("watch"), tr("Watch")));
        buttons->addWidget(pushButtonFor(commands.action("generate"), tr("Generate")));
        auto* form = new QFormLayout(this);
        form->addRow(algorithm_);
        form->addRow(character_);
        form->addRow(tr("Seed"), seedRow);
        form->addRow(tr("Loops"), loops_);
        auto* featureRow = new QHBoxLayout;
        featureRow->addWidget(bridges_, 1);
        auto* hallsLabel = new QLabel(tr("Halls"));
        hallsLabel->setBuddy(halls_);
        featureRow->addWidget(hallsLabel);
        featureRow->addWidget(halls_);
        bridges_->setAccessibleName(tr("Bridges"));
        form->addRow(tr("Bridges"), featureRow);
        auto* effortRow = new QHBoxLayout;
        effortRow->addWidget(difficulty_, 1);
        for (const auto& [id, text] :
             {std::pair("easier", tr("Easier")), std::pair("harder", tr("Harder"))}) {
            QPushButton* button = pushButtonFor(commands.action(id), text);
            button->setFixedWidth(fontMetrics().horizontalAdvance(text) + fontMetrics().height());
            effortRow->addWidget(button);
        }
        form->addRow(tr("Difficulty"), effortRow);
        form->addRow(buttons);
        form->addRow(pushButtonFor(commands.action("you-choose"), tr("You Choose Each Step")));

        Preferences& preferences = workspace.preferences();
        connect(algorithm_, &QComboBox::currentIndexChanged, this, [this, &preferences] {
            const Generator& chosen = generatorNamed(chosenId(*algorithm_));
            // To choose the usual one over decoys that were offered is to turn them down.
            if (&chosen == &decoys::entry ||
                (&generatorOf(workspace_.current()) == &decoys::entry && &chosen == generators().front()))
                preferences.set(&Choices::growsDecoys, &chosen == &decoys::entry);
            preferences.set(&Choices::generator, &chosen);
        });
        connect(difficulty_, &QComboBox::currentIndexChanged, this, [&workspace](int row) {
            workspace.current().attached<Generating>().difficulty =
                row > 0 ? std::optional(allDifficulties[static_cast<std::size_t>(row - 1)]) : std::nullopt;
        });
        connect(seed_, &QLineEdit::textEdited, this,
                [this, &preferences] { preferences.set(&Choices::seed, typedSeed()); });
        connect(seed_, &QLineEdit::returnPressed, commands.action("generate"), &QAction::trigger);
        connect(isRandom_, &QCheckBox::clicked, this, [this, &preferences](bool random) {
            preferences.set(&Choices::seed, random ? std::nullopt : std::optional(typedSeed().value_or(1)));
        });
        connect(loops_, &QSpinBox::valueChanged, this, [&workspace](int percent) {
            workspace.current().attached<Generating>().braid = percent / 100.0;
        });
        connect(bridges_, &QSpinBox::valueChanged, this, [&workspace](int percent) {
            workspace.current().attached<Generating>().bridges = percent / 100.0;
        });
        connect(halls_, &QSpinBox::valueChanged, this,
                [&workspace](int halls) { workspace.current().attached<Generating>().halls = halls; });
        connect(&workspace, &Workspace::stateChanged, this, &GeneratePanel::refresh);
        refresh();
    }

private:
    [[nodiscard]] std::optional<std::uint64_t> typedSeed() const
    {
        return parseNumber<std::uint64_t>(seed_->text().toStdString());
    }

    void refresh()
    {
        const Editor& editor = workspace_.current();
        const Preferences& preferences = workspace_.preferences();
        const QSignalBlocker quietAlgorithm(algorithm_);
        const QSignalBlocker quietDifficulty(difficulty_);
        // Or they would write back a share that is rounded to whole percents.
        const QSignalBlocker quietLoops(loops_);
        const QSignalBlocker quietBridges(bridges_);
        algorithm_->setCurrentIndex(algorithm_->findData(toQt(generatorOf(editor).id)));
        const auto& own = editor.attached<Generating>();
        difficulty_->setCurrentIndex(own.difficulty ? static_cast<int>(*own.difficulty) + 1 : 0);
        const Tiling& tiling = editor.document().tiling();
        character_->setText(
            toQt(whyNotOn(generatorOf(editor), tiling).value_or(std::string(generatorOf(editor).character))));
        for (int row = 0; const Generator* generator : generators()) {
            const std::optional<std::string> reason = whyNotOn(*generator, tiling);
            QStandardItem* item = qobject_cast<QStandardItemModel*>(algorithm_->model())->item(row++);
            item->setEnabled(!reason);
            item->setToolTip(toQt(reason.value_or("")));
        }
        isRandom_->setChecked(!preferences->seed);
        if (const int percent = qRound(own.braid * 100); percent != loops_->value())
            loops_->setValue(percent);
        if (const int percent = qRound(own.bridges * 100); percent != bridges_->value())
            bridges_->setValue(percent);
        bridges_->setEnabled(hasSquareRooms(editor.document().design()));
        if (own.halls != halls_->value())
            halls_->setValue(own.halls);
        halls_->setEnabled(bridges_->isEnabled());

        // Without a seed of the user's, it shows the one that this maze came from.
        const Maze* maze = editor.document().maze();
        const std::optional<Origin> origin = maze != nullptr ? maze->origin() : std::nullopt;
        const auto shown = preferences->seed || !origin ? preferences->seed : origin->seed;
        if (typedSeed() != shown && !(seed_->hasFocus() && !typedSeed()))
            seed_->setText(shown ? QString::number(*shown) : QString());
    }

    Workspace& workspace_;
    QComboBox* algorithm_;
    QLabel* character_;
    QLineEdit* seed_;
    QCheckBox* isRandom_;
    QSpinBox* loops_;
    QSpinBox* bridges_;
    QSpinBox* halls_;
    QComboBox* difficulty_;
};

class SolvePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SolvePanel)

public:
    SolvePanel(Workspace& workspace, const Commands& commands)
    {
        QComboBox* algorithm = comboOf(solvers(), tr("Solver"));
        algorithm->setObjectName("solver");
        QLabel* character = captionLabel();
        auto* grid = new QGridLayout(this);
        grid->addWidget(algorithm, 0, 0);
        grid->addWidget(pushButtonFor(commands.action("watch-solver"), tr("Watch")), 0, 1);
        grid->addWidget(pushButtonFor(commands.action("you-solve"), tr("You Choose")), 0, 2);
        grid->addWidget(character, 1, 0, 1, 3);
        grid->setColumnStretch(0, 1);
        grid->setRowStretch(2, 1);

        const auto choose = [algorithm, character, &workspace] {
            const Solver& solver = solverNamed(chosenId(*algorithm));
            workspace.preferences().set(&Choices::solver, &solver);
            character->setText(toQt(solver.character));
        };
        connect(algorithm, &QComboBox::currentIndexChanged, this, choose);
        choose();
    }
};

} // namespace

QWidget* makeGeneratePanel(Workspace& workspace, const Commands& commands)
{
    auto* panel = new GeneratePanel(workspace, commands);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return panel;
}

QWidget* makeSolvePanel(Workspace& workspace, const Commands& commands)
{
    return new SolvePanel(workspace, commands);
}

} // namespace mazewright
