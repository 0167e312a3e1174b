#include "ui/actions/document_files.h"

#include "core/format/writing.h"
#include "ui/actions/export_job.h"
#include "ui/actions/exports.h"
#include "ui/actions/pictures_in.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/game_dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/document/file_memory.h"
#include "ui/document/prepared_file.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/output/picture_file.h"
#include "ui/output/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView recentKey("recentFiles");

QStringList withRotationFile(const QString& path)
{
    return {path, pathToQt(rotationFileOf(toPath(path)))};
}

void remember(const QString& path)
{
    constexpr int mostRecent = 10;
    QStringList paths = DocumentFiles::recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

QString askForMazeFile(QWidget* parent)
{
    return askForFileToOpen(
        parent, DocumentFiles::tr("Open"),
        DocumentFiles::tr("Mazes and levels (*.maze *.txt *.map *.num *.lay *.csv *.ber "
                          "*.cub *.xsb *.sok *.md *.png *.jpg *.jpeg *.bmp *.gif);;All files (*)"));
}

Reading readWithClass(const std::filesystem::path& file, const ReadOptions& options, Progress progress)
{
    Reading reading = readDesignFile(file, options, progress);
    if (const auto levelClass = adoptClassBeside(reading.design, file); levelClass && levelClass->setup)
        reading.notes.push_back(
            concat("its start and portals are those of the class ", levelClass->name, " in ", mazeDataName));
    return reading;
}

/// What saving the design there takes to keep its class in step, if it has one that is understood.
std::optional<MazeDataChange> classChangeFor(const Design& design, const std::filesystem::path& file)
{
    const Level* level = pacmanLevelIn(design);
    if (const auto levelClass = level != nullptr ? classBeside(file) : std::nullopt;
        !levelClass || !levelClass->setup)
        return std::nullopt;
    MazeDataChange change(file.parent_path());
    change.describe(nameOf(file.stem()), *level, Listing::AsItIs);
    return change;
}

/// Away from its class, a level needs comments for what that said.
std::shared_ptr<const Design> toBeSavedAt(std::shared_ptr<const Design> design,
                                          const std::filesystem::path& file)
{
    if (pacmanLevelIn(*design) == nullptr || classBeside(file))
        return design;
    Level level = std::get<Level>(*design);
    forgetClass(level);
    return std::make_shared<const Design>(std::move(level));
}

ReadOptions optionsToReread(const Editor& editor)
{
    const Document& document = editor.document();
    ReadOptions options{.wallSymbols = document.file().wallSymbols,
                        .level = levelInFile(document.design()).number};
    if (hasChosenLegend(document.design())) {
        options.legend = document.level()->dialect().legend;
        options.wallSymbols.clear();
    }
    options.format = options.legend || !options.wallSymbols.empty() ? document.file().format : nullptr;
    return options;
}

/// A run starts from bare walls, so a save by reflex would replace a finished maze with next to nothing.
bool maySaveOver(Editor& editor)
{
    if (editor.watch() == nullptr || editor.watch()->carving() == nullptr || editor.hasKeptAStep())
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

DocumentFiles::DocumentFiles(Workspace& workspace) : workspace_(workspace), watcher_(workspace)
{
    connect(&watcher_, &FileWatcher::reloadWanted, this, &DocumentFiles::reload);
    connect(&workspace, &QTabWidget::tabCloseRequested, this,
            [this](int index) { close(*workspace_.editors().at(index)); });
}

QStringList DocumentFiles::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void DocumentFiles::askToOpen()
{
    if (const QString path = askForMazeFile(&workspace_); !path.isEmpty())
        open(path);
}

void DocumentFiles::askToImport()
{
    if (const QString path = askForMazeFile(&workspace_); namesImage(toPath(path)))
        open(path);
    else if (!path.isEmpty())
        import(path, {});
}

void DocumentFiles::open(const QString& path)
{
    for (Editor* editor : workspace_.editors()) {
        if (QFileInfo(path).exists() && QFileInfo(editor->document().file().path) == QFileInfo(path)) {
            workspace_.setCurrentWidget(editor);
            return;
        }
    }
    const QString whole = QFileInfo(path).absoluteFilePath();
    if (namesImage(toPath(whole)))
        openPicture(workspace_, QFileInfo(path).completeBaseName(),
                    [whole] { return loadImage(toPath(whole)); });
    else
        read(whole, rememberedReading(whole), nullptr, Choice::Remembered);
}

void DocumentFiles::openSample(std::string_view file, const QString& title)
{
    const auto contentOf = [](const QString& path) {
        QFile resource(path);
        return resource.open(QIODevice::ReadOnly) ? std::optional(resource.readAll().toStdString())
                                                  : std::nullopt;
    };
    const QStringList paths = withRotationFile(QStringLiteral(":/samples/") + toQt(file));
    workspace_.add(readDesign(contentOf(paths[0]).value(), {}, {}, contentOf(paths[1])).design, title);
}

void DocumentFiles::import(const QString& path, const QString& reason)
{
    if (const auto options = askHowToRead(&workspace_, workspace_.jobs(), path, reason))
        read(path, *options);
}

void DocumentFiles::chooseLevel(Editor& editor)
{
    const QString path = editor.document().file().path;
    const auto options = askHowToRead(&workspace_, workspace_.jobs(), path, {}, optionsToReread(editor));
    // Two tabs on one file would each save the other's level as it was.
    if (!options || !mayClose({&editor}))
        return;
    workspace_.remove(editor);
    read(path, *options);
}

void DocumentFiles::read(const QString& path, const ReadOptions& options, Editor* into, Choice choice)
{
    const QString label = tr("Opening %1").arg(QFileInfo(path).fileName());
    const FileStamps stamps = stampsOf(withRotationFile(path));
    const quint64 revision = into != nullptr ? into->document().revision() : 0;
    workspace_.jobs().start(
        {label, into != nullptr ? static_cast<QObject*>(into) : this,
         [this, path](const std::exception& error) { explain(path, error); },
         into != nullptr ? Jobs::Kind::Task : Jobs::Kind::Open},
        [file = toPath(path), options, choice](Progress progress) {
            try {
                return readWithClass(file, options, progress);
            } catch (const ReadError&) {
                // The file may hold something else by now.
                if (choice == Choice::Remembered && (options.legend || options.level > 0))
                    return readWithClass(file, {}, progress);
                throw;
            }
        },
        [=, this](Reading reading) {
            if (into == nullptr || into->isStillAt(revision, label))
                show(path, options, std::move(reading), stamps, into);
        });
}

void DocumentFiles::reload(Editor* editor)
{
    editor->settle();
    read(editor->document().file().path, optionsToReread(*editor), editor, Choice::Remembered);
}

void DocumentFiles::show(const QString& path, const ReadOptions& options, Reading reading,
                         const FileStamps& stamps, Editor* into)
{
    if (into != nullptr && into->document().design().index() == reading.design.index()) {
        into->input().cancel();
        into->showAllWork();
        into->keepShown();
        into->document().replace(tr("Reload"), std::move(reading.design));
    } else {
        into = &workspace_.add(std::move(reading.design), QFileInfo(path).fileName());
    }
    into->document().setFile(
        {path, reading.format, options.wallSymbols, std::move(reading.unkept), {}, stamps});
    into->document().setModified(false);
    if (pacmanLevelIn(into->document().design()) != nullptr && classBeside(toPath(path))) {
        into->analyst().setUse(Use::FinishedGame);
        rememberGameFolder(QFileInfo(path).absolutePath());
    }
    if (!reading.notes.empty())
        into->remark(
            tr("Read as %1: %2.").arg(toQt(reading.format->title), toQt(joined(reading.notes, "; "))));
    const Design& design = into->document().design();
    if (const auto [number, count] = levelInFile(design); count > 1) {
        into->hintBar().warn(
            tr("This is level %1 of the %2 in this file. Saving leaves the others as they are.")
                .arg(number + 1)
                .arg(count),
            {{tr("Choose Another…"), [this, into] { chooseLevel(*into); }}});
    }
    const bool wasChosen = (options.legend && hasChosenLegend(design)) || !options.wallSymbols.empty();
    rememberReading(path, design, wasChosen ? reading.format : nullptr);
    if (!into->lastExport().repeat)
        recallLastExport(*into);
    remember(path);
    watcher_.watchFiles();
}

void DocumentFiles::explain(const QString& path, const std::exception& error)
{
    const QString headline = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    const auto* bad = dynamic_cast<const ReadError*>(&error);
    if (bad == nullptr) {
        // Qt gives such a name with this in place of the bytes that it could not decode.
        const bool isMisnamed = path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path);
        tell(&workspace_, headline,
             isMisnamed ? tr("Its name is not UTF-8. Rename the file, and open it again.") : describe(error));
        return;
    }
    const auto level = levelFileOf(toPath(path));
    if (bad->cause() == ReadError::Cause::RotationFile && level && QFileInfo::exists(pathToQt(*level))) {
        if (confirm(&workspace_, describe(error), tr("It is opened and saved together with its level."),
                    tr("Open %1").arg(pathToQt(level->filename()))))
            open(pathToQt(*level));
        return;
    }
    const bool isInDoubt =
        bad->cause() == ReadError::Cause::AmbiguousWall || bad->cause() == ReadError::Cause::LooksCutOff;
    if (isInDoubt || confirm(&workspace_, headline, describeWithPlace(error), tr("Choose the Format…")))
        import(path, describeWithPlace(error));
}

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

void DocumentFiles::adopt(Editor& editor, const QString& path)
{
    Document& document = editor.document();
    Reading reading = readWithClass(toPath(path), {}, {});
    if (const Level& written = std::get<Level>(reading.design);
        !hasSameTiles(written, *document.level()) || written.markers() != document.level()->markers())
        document.replace(tr("Prepare for the Game"), std::move(reading.design));
    editor.lastExport() = {};
    document.setFile({.path = path, .format = reading.format, .stamps = stampsOf(withRotationFile(path))});
    document.setModified(false);
    remember(path);
    watcher_.watchFiles();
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
        if (format->read != nullptr && (document.tiling().isSquare() || format->writeTiled != nullptr) &&
            (format->isForMazes() == byKind(document.design(), true, false) || format->holds.locksAndSeed))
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
            askAboutLosses(&editor, *link.format, caveats, !link.format->holds.locksAndSeed);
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
        std::vector<OutputFile> others;
        if (change)
            change->addTo(others);
        file->write(progress, others);
        return stampsOf(withRotationFile(path));
    };
    const auto done = [this, &editor, link, file, change, revision](const FileStamps& stamps) {
        if (change)
            rememberAsWritten(*change);
        lastSaved_ = &editor;
        FileLink saved = link;
        saved.stamps = stamps;
        editor.document().setFile(saved);
        file->rememberLegend();
        rememberLastExport(editor);
        editor.document().setModified(editor.document().revision() != revision);
        editor.hintBar().dismissWarning();
        const bool isMidRun = editor.watch() != nullptr && editor.watch()->carving() != nullptr;
        editor.remark((isMidRun                       ? tr("Saved %1, half carved as it stands at this step.")
                       : change && !change->isEmpty() ? tr("Saved %1, and its class in mazedata.py.")
                                                      : tr("Saved %1."))
                          .arg(editor.document().name()));
        remember(link.path);
        watcher_.watchFiles();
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
        editor->settle();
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
    if (!mayClose({&editor}))
        return;
    workspace_.remove(editor);
    watcher_.watchFiles();
}

bool DocumentFiles::mayCloseAll()
{
    return mayClose(workspace_.editors());
}

} // namespace mazewright
