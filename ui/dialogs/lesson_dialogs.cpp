#include "ui/dialogs/lesson_dialogs.h"

#include "core/generate/generator.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QSpinBox>

namespace mazewright {
namespace {

struct LessonDialogs {
    Q_DECLARE_TR_FUNCTIONS(LessonDialogs)
};

constexpr int largestSeed = std::numeric_limits<int>::max();

} // namespace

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
