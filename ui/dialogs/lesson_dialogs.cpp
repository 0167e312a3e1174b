#include "ui/dialogs/lesson_dialogs.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/questions.h"
#include "ui/output/tracing_sheet.h"
#include "ui/widgets/design_preview.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QSpinBox>

namespace mazewright {
namespace {

struct LessonDialogs {
    Q_DECLARE_TR_FUNCTIONS(LessonDialogs)
};

constexpr int largestSeed = std::numeric_limits<int>::max();

} // namespace

std::optional<GifOptions> askForRunPicture(QWidget* parent, const Design& design, const Player& player,
                                           std::int64_t steps, CodeLanguage language, Motion motion)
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

    auto* preview = new DesignPreview;
    preview->setMinimumWidth(480);
    dialog.addPreview(preview);
    const auto frames = [=] {
        return FrameOptions{size->value(), stack->isChecked(), code->isChecked(), language};
    };
    const auto refresh = [&] {
        const RunFrames pictures(design, player, steps, frames());
        preview->setContent(pictures.frameOf(player));
        dialog.setRemark(
            LessonDialogs::tr("%1 × %2 pixels.").arg(pictures.size().width()).arg(pictures.size().height()));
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

std::optional<SheetChoice> askForTracingSheet(QWidget* parent, SheetChoice suggested)
{
    constexpr int longest = 5;
    static_assert(std::int64_t{longest} * longest <= mostRoomsOnSheet);
    const Size size =
        std::max(suggested.size.rows, suggested.size.cols) <= longest ? suggested.size : Size{4, 4};
    FormDialog dialog(parent, LessonDialogs::tr("Print a Tracing Sheet"), LessonDialogs::tr("Preview…"));
    const QSpinBox* rows = dialog.addNumber(LessonDialogs::tr("&Rows"), size.rows, 2, longest);
    const QSpinBox* cols = dialog.addNumber(LessonDialogs::tr("&Columns"), size.cols, 2, longest);
    const QSpinBox* seed = dialog.addNumber(
        LessonDialogs::tr("&Seed"), suggested.seed <= largestSeed ? static_cast<int>(suggested.seed) : 1, 0,
        largestSeed);
    dialog.setRemark(LessonDialogs::tr("One page to fill in by hand, and one with the answers. The same size "
                                       "and seed in the window play the same run."));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    return SheetChoice{{rows->value(), cols->value()}, static_cast<std::uint64_t>(seed->value())};
}

std::optional<StudentProgram> askForStudentProgram(QWidget* parent)
{
    StudentProgram program{askForFileToOpen(parent, LessonDialogs::tr("Run My Maze.py"),
                                            LessonDialogs::tr("Python programs (*.py)"))};
    if (program.path.isEmpty())
        return std::nullopt;
    FormDialog dialog(parent, LessonDialogs::tr("Run My Maze.py"), LessonDialogs::tr("Run"));
    const QSpinBox* rows =
        dialog.addNumber(LessonDialogs::tr("&Rows"), program.size.rows, 1, StudentProgram::longestSide);
    const QSpinBox* cols =
        dialog.addNumber(LessonDialogs::tr("&Columns"), program.size.cols, 1, StudentProgram::longestSide);
    QSpinBox* seed = dialog.addNumber(LessonDialogs::tr("&Seed"), 0, 0, largestSeed);
    seed->setSpecialValueText(LessonDialogs::tr("Try several"));
    dialog.setRemark(LessonDialogs::tr("%1 is run by your own Python, and can do all that you can on this "
                                       "computer. Run only a file that you trust.")
                         .arg(QFileInfo(program.path).fileName()));
    if (!dialog.isAcceptedByUser())
        return std::nullopt;
    program.size = {rows->value(), cols->value()};
    if (seed->value() > 0)
        program.seed = seed->value();
    return program;
}

} // namespace mazewright
