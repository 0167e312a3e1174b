// The half of DocumentFiles that saves and closes.

#include "core/io/writing.h"
#include "ui/actions/document_files.h"
#include "ui/actions/export_job.h"
#include "ui/actions/game_exports.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/game_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/storage/file_memory.h"
#include "ui/storage/prepared_file.h"
#include "ui/system/qt_text.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>

namespace mazewright {
namespace {

/// What saving the design there takes to keep its class in step, if it has one that is understood.
std::optional<MazeDataChange> classChangeFor(const Design& design, const std::filesystem::path& file)
{
    const Level* level = pacmanLevelIn(design);
    const auto game = level != nullptr ? GameFolder::aroundLevel(file) : std::nullopt;
    if (!game || !game->classOf(file).setup)
        return std::nullopt;
    MazeDataChange change(game->mazeData());
    change.describe(game->nameOfLevel(file).value(), setupOf(*level), Listing::AsItIs);
    return change;
}

/// Away from its class, a level needs comments for what that said.
std::shared_ptr<const Design> toBeSavedAt(std::shared_ptr<const Design> design,
                                          const std::filesystem::path& file)
{
    if (pacmanLevelIn(*design) == nullptr || hasClass(file))
        return design;
    Level level = asLevel(*design);
    forgetClass(level);
    return std::make_shared<const Design>(std::move(level));
}

/// A run starts from bare walls, so a save by reflex would replace a finished maze with next to nothing.
bool maySaveOver(Editor& editor)
{
    if (editor.watch() == nullptr || editor.watch()->carving() == nullptr || editor.watch()->hasKeptAStep())
        return true;
    return confirm(&editor,
                   DocumentFiles::tr("Save the half-carved maze over %1?").arg(editor.document().name()),
                   DocumentFiles::tr("To save the maze that you had before, cancel the run first."),
                   DocumentFiles::tr("&Save This Step"));
}

Jobs::Spec savingJob(Editor& editor, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const auto failed = [&editor, name](const std::exception& error) {
        tell(&editor, DocumentFiles::tr("%1 was not saved.").arg(name),
             DocumentFiles::tr("%1\n\nAny old file is unchanged, and your work is still here. Try Save As, "
                               "in another place or format.")
                 .arg(describe(error)));
    };
    return {DocumentFiles::tr("Saving %1").arg(name), &editor, failed, Jobs::Kind::Save};
}

} // namespace

void DocumentFiles::save(Editor& editor)
{
    finishIfEnded(editor);
    waitForSave(editor);
    if (const FileLink link = editor.document().file(); link.path.isEmpty())
        saveAs(editor);
    else if (maySaveOver(editor))
        prepare(editor, link);
}

bool DocumentFiles::saveNow(Editor& editor)
{
    lastSaved_ = nullptr;
    save(editor);
    waitForSave(editor);
    return lastSaved_ == &editor && !editor.hasUnsavedWork();
}

void DocumentFiles::saveAs(Editor& editor, const Format* suggested)
{
    finishIfEnded(editor);
    waitForSave(editor);
    const Document& document = editor.document();
    if (suggested == nullptr)
        suggested =
            document.file().format != nullptr ? document.file().format : &nativeFormat(document.design());
    std::vector<const Format*> offered;
    for (const Format* format : formats()) {
        if (format->read != nullptr && (document.tiling().isSquare() || format->holds.otherGrids) &&
            (format->isForMazes() == isMaze(document.design()) || format == &maze_file::entry))
            offered.push_back(format);
    }
    const auto choice =
        askForFileAndFormat(&editor, tr("Save As"), suggestedPath(document), offered, *suggested,
                            document.level() != nullptr ? &document.level()->dialect().legend : nullptr);
    if (!choice)
        return;
    // The file dialog has asked about replacing this one, but not about a rotation file beside it.
    FileStamps known = document.file().stamps;
    known.insert(stampsOf({choice->path}));
    const bool isSameFormat = choice->format == document.file().format;
    prepare(editor,
            {choice->path, choice->format, isSameFormat ? document.file().wallSymbols : "", {}, {}, known});
}

void DocumentFiles::prepare(Editor& editor, const FileLink& link)
{
    editor.keepShown();
    const auto work = [design = editor.document().snapshot(), link](Progress progress) {
        return std::make_shared<const PreparedFile>(toBeSavedAt(design, toPath(link.path)), *link.format,
                                                    link.path, WriteOptions(), progress);
    };
    const auto done = [this, &editor, link, revision = editor.document().revision()](
                          const std::shared_ptr<const PreparedFile>& file) {
        FileLink accepted = link;
        if (!acceptsCaveats(editor, accepted, file->caveats()) ||
            !mayOverwrite(&editor, file->paths(), link.stamps))
            return;
        const auto change = classChangeFor(file->written(), toPath(link.path));
        const ChangeAnswer answer =
            change ? askAboutMazeData(&editor, *change, tr("Save Only the &Level")) : ChangeAnswer::LeaveIt;
        if (answer != ChangeAnswer::Cancel)
            write(editor, accepted, file, answer == ChangeAnswer::Change ? change : std::nullopt, revision);
    };
    workspace_.jobs().start(savingJob(editor, link.path), work, done);
}

bool DocumentFiles::acceptsCaveats(Editor& editor, FileLink& link, Caveats caveats)
{
    caveats.losses.insert(caveats.losses.end(), link.unkept.begin(), link.unkept.end());
    std::vector<std::string> all = caveats.losses;
    all.insert(all.end(), caveats.warnings.begin(), caveats.warnings.end());
    const auto isAccepted = [&link](const std::string& caveat) {
        return std::ranges::count(link.acceptedCaveats, caveat) > 0;
    };
    if (!std::ranges::all_of(all, isAccepted)) {
        const LossAnswer answer =
            askAboutLosses(&editor, *link.format, caveats, link.format != &maze_file::entry);
        if (answer == LossAnswer::UseMazeFormat)
            saveAs(editor, &maze_file::entry);
        if (answer != LossAnswer::SaveAnyway)
            return false;
    }
    link.acceptedCaveats = std::move(all);
    link.unkept.clear();
    return true;
}

void DocumentFiles::write(Editor& editor, const FileLink& link,
                          const std::shared_ptr<const PreparedFile>& file,
                          const std::optional<MazeDataChange>& change, quint64 revision)
{
    const auto work = [file, change, path = link.path](Progress progress) {
        const auto saveWith = [&](const std::vector<OutputFile>& others) { file->write(progress, others); };
        if (change)
            change->write(saveWith);
        else
            saveWith({});
        return stampsOf(withRotationFile(path));
    };
    const auto done = [this, &editor, link, file, change, revision](const FileStamps& stamps) {
        if (change)
            rememberAsWritten(*change);
        lastSaved_ = &editor;
        FileLink written = link;
        written.stamps = stamps;
        editor.document().setFile(written);
        // What was exported to the same place is still our own.
        const bool wasExport = lastExportOf(editor).stamps.contains(link.path);
        if (wasExport)
            lastExportOf(editor).stamps.insert(stamps);
        file->rememberLegend();
        rememberLastExport(editor);
        editor.document().setModified(editor.document().revision() != revision);
        editor.hintBar().dismissWarning();
        const bool hasClassApart = wasExport && !change && gameTargetIn(lastExportOf(editor).recipe);
        const bool isMidRun = editor.watch() != nullptr && editor.watch()->carving() != nullptr;
        const QString name = editor.document().name();
        if (isMidRun)
            editor.remark(tr("Saved %1, half carved as it stands at this step.").arg(name));
        else if (change && !change->isEmpty())
            editor.remark(tr("Saved %1, and its class in mazedata.py.").arg(name));
        else if (hasClassApart)
            editor.remark(tr("Saved %1. %2 writes its class anew, to paste into mazedata.py.")
                              .arg(name, shortcut::nameOf(shortcut::exportAgain())));
        else
            editor.remark(tr("Saved %1.").arg(name));
        remember(link.path);
        watcher_.watchFiles();
        emit saved(&editor);
    };
    workspace_.jobs().start(savingJob(editor, link.path), work, done);
}

void DocumentFiles::waitForSave(const Editor& editor)
{
    workspace_.jobs().waitFor(
        [&editor](const Jobs::Spec& job) { return job.owner == &editor && job.kind == Jobs::Kind::Save; });
}

bool DocumentFiles::mayClose(const QList<Editor*>& editors)
{
    QList<Editor*> unsaved;
    QStringList names;
    for (Editor* editor : editors) {
        editor->commitGesture();
        finishIfEnded(*editor);
        waitForSave(*editor);
        const auto exporting = workspace_.jobs().status([editor](const Jobs::Spec& job) {
            return job.owner == editor && job.kind == Jobs::Kind::Export;
        });
        if (exporting && !confirm(&workspace_, tr("\"%1\" has not finished.").arg(exporting->label),
                                  tr("Closing cancels it."), tr("Close Anyway")))
            return false;
        if (editor->hasUnsavedWork()) {
            unsaved.append(editor);
            names.append(editor->document().name());
        }
    }
    if (unsaved.isEmpty())
        return true;
    if (unsaved.size() == 1)
        workspace_.setCurrentWidget(unsaved.first());
    if (const UnsavedAnswer answer = askAboutUnsaved(&workspace_, names); answer != UnsavedAnswer::Save)
        return answer == UnsavedAnswer::Discard;
    return std::ranges::all_of(unsaved, [this](Editor* editor) {
        workspace_.setCurrentWidget(editor);
        editor->showAllWork();
        return saveNow(*editor);
    });
}

void DocumentFiles::close(Editor& editor)
{
    if (mayClose({&editor}))
        workspace_.remove(editor);
}

bool DocumentFiles::mayCloseAll()
{
    return mayClose(workspace_.editors()) && collections_.mayClose(CollectionFiles::Tabs::Settled);
}

} // namespace mazewright
