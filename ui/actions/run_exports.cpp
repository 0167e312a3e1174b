#include "ui/actions/run_exports.h"

#include "core/disk/saving.h"
#include "ui/actions/export_job.h"
#include "ui/actions/menus.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/lesson_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/editor.h"
#include "ui/output/device_saving.h"
#include "ui/output/render.h"
#include "ui/output/tracing_sheet.h"
#include "ui/system/qt_text.h"

#include <QDir>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

/// The run as it stands, which stays whole whatever happens to the watch while the user is asked.
struct PausedRun {
    explicit PausedRun(Editor& editor)
        : design(editor.shown()),
          player(editor.watch()->player()),
          excerpt(editor.watch()->excerpt()),
          step(editor.watch()->step())
    {
        editor.watch()->pause();
    }

    std::shared_ptr<const Design> design;
    Player player;
    RunExcerpt excerpt;
    std::int64_t step; ///< Past the end of `player`, if its rival goes on longer.
};

QString askForRunFile(Editor& editor, const QString& name, const QString& title, const QString& filter,
                      const QStringList& suffixes)
{
    const QString folder = QFileInfo(suggestedPath(editor.document())).path();
    const QString path = askForFileToSave(&editor, title, QDir(folder).filePath(name), filter, suffixes);
    allowOverwriting(editor, path);
    return path;
}

} // namespace

void exportRun(Editor& editor)
{
    const PausedRun run(editor);
    const auto options = askForRunPicture(&editor, *run.design, run.player, run.excerpt,
                                          editor.preferences()->language(), Motion::Animated);
    if (!options)
        return;
    const QString path =
        askForRunFile(editor, toQt(run.player.algorithm().id), Menus::tr("Save the Run"),
                      options->page ? Menus::tr("Web pages (*.html)") : Menus::tr("GIF animations (*.gif)"),
                      {options->page ? u"html"_s : u"gif"_s});
    if (path.isEmpty())
        return;
    const auto write = [path, design = run.design, excerpt = run.excerpt, options](Progress progress) {
        if (options->page)
            saveWatchPage(toPath(path), *design, excerpt, *options->page, progress);
        else
            saveRunAsGif(toPath(path), *design, excerpt, options->pictures, progress);
        return QString();
    };
    runExport(editor, {path}, write, browsing(editor, path, options->opensBrowser));
}

void exportStepPicture(Editor& editor)
{
    const PausedRun run(editor);
    const auto options = askForRunPicture(&editor, *run.design, run.player, run.excerpt,
                                          editor.preferences()->language(), Motion::Still);
    const QString name = Menus::tr("%1-step-%2").arg(toQt(run.player.algorithm().id)).arg(run.player.step());
    const QString path = options ? askForRunFile(editor, name, Menus::tr("Save This Step as a Picture"),
                                                 Menus::tr("PNG files (*.png)"), {u"png"_s})
                                 : QString();
    if (path.isEmpty())
        return;
    runExport(editor, {path}, [path, run, options](Progress progress) {
        savePng(
            toPath(path),
            ExcerptFrames(*run.design, run.excerpt, options->pictures.frames).frameOf(run.player, run.step),
            progress);
        return QString();
    });
}

void exportStepTable(Editor& editor)
{
    const PausedRun run(editor);
    const Algorithm& algorithm = run.player.algorithm();
    const QString path =
        askForRunFile(editor, toQt(algorithm.id), Menus::tr("Save Step Table"),
                      Menus::tr("Tables (*.csv *.txt *.jsonl)"), {u"csv"_s, u"txt"_s, u"jsonl"_s, u"json"_s});
    if (path.isEmpty())
        return;
    const bool hasList = algorithm.workingSet != WorkingSet::None;
    const bool isSmall = run.player.recording().cells <= TableOptions::mostRoomsWithStack;
    runExport(
        editor, {path}, [file = toPath(path), excerpt = run.excerpt, hasList, isSmall](Progress progress) {
            saveFiles({{file, [&](std::ostream& out) {
                            writeStepTable(excerpt, {tableStyleFor(file), hasList && isSmall}, out, progress);
                        }}});
            return hasList && !isSmall ? Menus::tr("The stack is listed only for up to %L1 rooms.")
                                             .arg(TableOptions::mostRoomsWithStack)
                                       : QString();
        });
}

void printTracingSheetFor(Editor& editor)
{
    const Watch* watch = editor.watch();
    TracingRecipe suggested{.seed = editor.preferences()->seed.value_or(1)};
    if (const Maze* maze = editor.document().maze();
        maze != nullptr && maze->tiling().roomCount() <= TracingTask::mostRooms) {
        suggested.maze = *maze;
        suggested.isCarved = !shortestWay(*maze).empty();
    }
    if (watch != nullptr && watch->carving() != nullptr)
        suggested.seed = watch->carving()->options.seed;
    else if (watch != nullptr)
        suggested.solver = editor.preferences()->solver;
    const auto tasks = askForTracingSheets(&editor, suggested);
    if (!tasks)
        return;

    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(Menus::tr("Tracing sheet"));
    printer.setPageLayout(PageSetup().layoutFor({}));
    QPrintPreviewDialog dialog(&printer, &editor);
    dialog.resize(980, 620);
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog, [&](QPrinter* device) {
        try {
            printTracingSheets(*device, *tasks, SheetLines::Roomy);
        } catch (const Error& error) {
            tell(&dialog, Menus::tr("Nothing was printed."), describe(error));
        }
    });
    dialog.exec();
}

} // namespace mazewright
