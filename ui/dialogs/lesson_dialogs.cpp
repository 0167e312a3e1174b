#include "ui/dialogs/lesson_dialogs.h"

#include "core/generate/generator.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/design_preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QSpinBox>

namespace mazewright {
namespace {

struct LessonDialogs {
    Q_DECLARE_TR_FUNCTIONS(LessonDialogs)
};

constexpr int largestSeed = std::numeric_limits<int>::max();

} // namespace

std::optional<GifOptions> askForRunPicture(QWidget* parent, const Design& design, const Player& player,
                                           const RunExcerpt& run, CodeLanguage language, Motion motion)
{
    const auto key = [](const char* name) {
        return QStringLiteral("run-picture/") + QLatin1StringView(name);
    };
    FormDialog dialog(parent,
                      motion == Motion::Animated ? LessonDialogs::tr("Save as Animated GIF")
                                                 : LessonDialogs::tr("Save This Step as a Picture"),
                      LessonDialogs::tr("Save…"));
    QSpinBox* size = dialog.addNumber(LessonDialogs::tr("Si&ze"), FrameOptions().size, FrameOptions::smallest,
                                      FrameOptions::largest, LessonDialogs::tr(" pixels"));
    dialog.remember(key("size"), size)->setSingleStep(80);
    auto* speed = new QDoubleSpinBox;
    speed->setDecimals(1);
    speed->setRange(0, GifOptions::fastest);
    speed->setSingleStep(0.5);
    speed->setSuffix(LessonDialogs::tr(" frames a second"));
    speed->setSpecialValueText(LessonDialogs::tr("To suit the run"));
    dialog.form().addRow(LessonDialogs::tr("S&peed"), dialog.remember(key("speed"), speed));
    dialog.form().setRowVisible(speed, motion == Motion::Animated);
    const auto addBox = [&](const char* name, const QString& text) {
        auto* box = new QCheckBox(text);
        box->setChecked(true);
        dialog.form().addRow(dialog.remember(key(name), box));
        return box;
    };
    QCheckBox* stack = addBox(
        "stack", LessonDialogs::tr("Show the &%1").arg(titleOf(player.algorithm().workingSet).toLower()));
    dialog.form().setRowVisible(stack, player.algorithm().workingSet != WorkingSet::None);
    QCheckBox* code = addBox("code", LessonDialogs::tr("Show the &code"));
    dialog.form().setRowVisible(code, !player.algorithm().pseudocode.empty());

    auto* preview = new DesignPreview;
    preview->setMinimumWidth(480);
    dialog.addPreview(preview);
    const auto frames = [=] {
        return FrameOptions{size->value(), stack->isChecked(), code->isChecked(), language};
    };
    const auto refresh = [&] {
        const QImage picture = ExcerptFrames(design, run, frames()).frameOf(player, player.step());
        preview->setContent(picture);
        dialog.setRemark(LessonDialogs::tr("%1 × %2 pixels.").arg(picture.width()).arg(picture.height()));
    };
    QObject::connect(size, &QSpinBox::valueChanged, &dialog, refresh);
    for (QCheckBox* box : {stack, code})
        QObject::connect(box, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    if (!dialog.isAcceptedByUser())
        return std::nullopt;

    return GifOptions{frames(), speed->value() > 0
                                    ? std::optional(std::max(speed->value(), GifOptions::slowest))
                                    : std::nullopt};
}

std::optional<std::vector<TracingTask>> askForTracingSheets(QWidget* parent, const TracingRecipe& suggested)
{
    constexpr int longest = 5;
    static_assert(std::int64_t{longest} * longest <= TracingTask::mostRooms);
    const Size own = suggested.maze.size();
    const Size size = std::max(own.rows, own.cols) <= longest ? own : Size{4, 4};
    FormDialog dialog(parent, LessonDialogs::tr("Print Tracing Sheets"), LessonDialogs::tr("Preview…"));
    QComboBox* algorithm =
        comboOf(std::array<const Algorithm*, 4>{&backtracker::entry, &dfs::entry, &bfs::entry, &astar::entry},
                LessonDialogs::tr("Algorithm"));
    algorithm->setObjectName("traced");
    algorithm->setCurrentIndex(
        std::max(0, suggested.solver != nullptr ? algorithm->findData(toQt(suggested.solver->id)) : 0));
    dialog.form().addRow(LessonDialogs::tr("&Trace"), algorithm);
    QSpinBox* count =
        dialog.addNumber(LessonDialogs::tr("&Different sheets"), 1, 1, TracingRecipe::mostSheets);
    count->setObjectName("sheets");
    QCheckBox* onOwn = dialog.addBox(LessonDialogs::tr("On the &maze in this tab"), true);
    QSpinBox* rows = dialog.addNumber(LessonDialogs::tr("&Rows"), size.rows, 2, longest);
    QSpinBox* cols = dialog.addNumber(LessonDialogs::tr("&Columns"), size.cols, 2, longest);
    QSpinBox* seed = dialog.addNumber(LessonDialogs::tr("&Seed"),
                                      suggested.seed <= largestSeed ? static_cast<int>(suggested.seed) : 1, 0,
                                      largestSeed);

    std::vector<TracingTask> tasks;
    const auto refresh = [&] {
        const Solver* solver = algorithm->currentIndex() > 0 ? &solverNamed(chosenId(*algorithm)) : nullptr;
        const bool offersOwn = solver != nullptr && suggested.isCarved;
        const bool isOnOwn = offersOwn && onOwn->isChecked();
        dialog.form().setRowVisible(onOwn, offersOwn);
        for (QSpinBox* side : {rows, cols})
            side->setEnabled(!isOnOwn);
        try {
            tasks = tracingTasks({isOnOwn ? suggested.maze : Maze(rows->value(), cols->value()), isOnOwn,
                                  solver, static_cast<std::uint64_t>(seed->value()), count->value()});
            dialog.setRemark(
                count->value() > 1
                    ? LessonDialogs::tr(
                          "The sheets to fill in by hand come first, and all their keys after them.")
                : solver == nullptr ? LessonDialogs::tr("A sheet to fill in by hand, and its key. The same "
                                                        "size and seed in the window play the same run.")
                                    : LessonDialogs::tr("A sheet to fill in by hand, and its key. It can be "
                                                        "of your own maze, if that has up to 25 rooms."));
        } catch (const Error& error) {
            dialog.setRefusal(asSentence(error.what()));
        }
    };
    for (QSpinBox* number : {count, rows, cols, seed})
        QObject::connect(number, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(algorithm, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(onOwn, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    return dialog.isAcceptedByUser() ? std::optional(std::move(tasks)) : std::nullopt;
}

} // namespace mazewright
