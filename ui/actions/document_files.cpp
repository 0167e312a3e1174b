#include "ui/actions/document_files.h"

#include "core/format/writing.h"
#include "ui/actions/runs.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/questions.h"
#include "ui/output/qt_text.h"
#include "ui/output/saving.h"
#include "ui/panels/hint_bar.h"
#include "ui/window/workspace.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace mazewright {
namespace {

using namespace std::chrono_literals;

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
        DocumentFiles::tr(
            "Mazes and levels (*.maze *.txt *.map *.num *.lay *.csv *.ber *.md);;All files (*)"));
}

} // namespace

DocumentFiles::DocumentFiles(Workspace& workspace) : workspace_(workspace)
{
    // Other programs write a file in several steps.
    settle_.setSingleShot(true);
    settle_.setInterval(300ms);
    connect(&settle_, &QTimer::timeout, this, &DocumentFiles::noticeChanges);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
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
    if (const QString path = askForMazeFile(&workspace_); !path.isEmpty())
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
    read(QFileInfo(path).absoluteFilePath(), {});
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

void DocumentFiles::read(const QString& path, const ReadOptions& options, Editor* into)
{
    const QString label = tr("Opening %1").arg(QFileInfo(path).fileName());
    const FileStamps stamps = stampsOf(withRotationFile(path));
    const quint64 revision = into != nullptr ? into->document().revision() : 0;
    workspace_.jobs().start(
        {label, into != nullptr ? static_cast<QObject*>(into) : this,
         [this, path](const std::exception& error) { explain(path, error); }},
        [file = toPath(path), options](Progress progress) { return readDesignFile(file, options, progress); },
        [=, this](Reading reading) {
            if (into == nullptr || into->isStillAt(revision, label))
                show(path, options, std::move(reading), stamps, into);
        });
}

void DocumentFiles::show(const QString& path, const ReadOptions& options, Reading reading,
                         const FileStamps& stamps, Editor* into)
{
    if (into != nullptr && into->document().design().index() == reading.design.index())
        into->document().replace(tr("Reload"), std::move(reading.design));
    else
        into = &workspace_.add(std::move(reading.design), QFileInfo(path).fileName());
    into->document().setFile(
        {path, reading.format, options.wallSymbols, std::move(reading.unkept), {}, stamps});
    into->document().setModified(false);
    if (!reading.notes.empty())
        into->remark(
            tr("Read as %1: %2.").arg(translated(reading.format->title), toQt(joined(reading.notes, "; "))));
    remember(path);
    watchFiles();
}

void DocumentFiles::explain(const QString& path, const std::exception& error)
{
    const QString headline = tr("%1 cannot be opened.").arg(QFileInfo(path).fileName());
    const auto* bad = dynamic_cast<const ReadError*>(&error);
    if (bad == nullptr) {
        tell(&workspace_, headline, describe(error));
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

Jobs::Handle DocumentFiles::save(Editor& editor)
{
    finishIfEnded(editor);
    workspace_.jobs().waitFor(saving_.value(&editor));
    const FileLink& link = editor.document().file();
    return link.path.isEmpty() ? saveAs(editor) : write(editor, link);
}

Jobs::Handle DocumentFiles::saveAs(Editor& editor, const Format* suggested)
{
    finishIfEnded(editor);
    workspace_.jobs().waitFor(saving_.value(&editor));
    const Document& document = editor.document();
    if (suggested == nullptr)
        suggested =
            document.file().format != nullptr ? document.file().format : &nativeFormat(document.design());
    std::vector<const Format*> offered;
    for (const Format* format : formats()) {
        if (format->read != nullptr &&
            (format->isForMazes() == (document.maze() != nullptr) || format->holds.locksAndSeed))
            offered.push_back(format);
    }
    const auto choice =
        askForFileAndFormat(&editor, tr("Save As"), suggestedPath(document), offered, *suggested);
    if (!choice)
        return nullptr;
    // The file dialog has asked about replacing this one, but not about a rotation file beside it.
    FileStamps known = document.file().stamps;
    known.insert(stampsOf({choice->path}));
    const bool isSameFormat = choice->format == document.file().format;
    return write(
        editor,
        {choice->path, choice->format, isSameFormat ? document.file().wallSymbols : "", {}, {}, known});
}

Jobs::Handle DocumentFiles::write(Editor& editor, FileLink link)
{
    const std::shared_ptr<const Design> design = editor.document().snapshot();
    std::vector<std::string> losses = lossesIn(*design, *link.format);
    losses.insert(losses.end(), link.unkept.begin(), link.unkept.end());
    const auto isAccepted = [&link](const std::string& loss) {
        return std::count(link.acceptedLosses.begin(), link.acceptedLosses.end(), loss) > 0;
    };
    if (!std::all_of(losses.begin(), losses.end(), isAccepted)) {
        const LossAnswer answer =
            askAboutLosses(&editor, *link.format, losses, !link.format->holds.locksAndSeed);
        if (answer != LossAnswer::SaveAnyway)
            return answer == LossAnswer::UseMazeFormat ? saveAs(editor, &formatNamed("maze")) : nullptr;
    }
    link.acceptedLosses = losses;
    link.unkept.clear();

    const QStringList paths = pathsOf(filesFor(*design, *link.format, toPath(link.path)));
    if (!mayOverwrite(&editor, paths, link.stamps))
        return nullptr;

    const QString name = QFileInfo(link.path).fileName();
    const auto failed = [&editor, name](const std::exception& error) {
        tell(
            &editor, tr("%1 was not saved.").arg(name),
            tr("%1\n\nThe old file is unchanged, and your work is still here. Try Save As, in another place.")
                .arg(describe(error)));
    };
    const auto work = [design, link](Progress progress) {
        saveFiles(filesFor(*design, *link.format, toPath(link.path), defaultPitch, progress));
        return stampsOf(withRotationFile(link.path));
    };
    const auto done = [this, &editor, link, name,
                       revision = editor.document().revision()](const FileStamps& stamps) {
        FileLink saved = link;
        saved.stamps = stamps;
        editor.document().setFile(saved);
        editor.document().setModified(editor.document().revision() != revision);
        editor.hintBar().dismissWarning();
        editor.remark(tr("Saved %1.").arg(name));
        remember(link.path);
        watchFiles();
    };
    const Jobs::Handle job =
        workspace_.jobs().start({tr("Saving %1").arg(name), &editor, failed}, work, done);
    saving_.insert(&editor, job);
    return job;
}

bool DocumentFiles::mayClose(Editor& editor)
{
    finishIfEnded(editor);
    workspace_.jobs().waitFor(saving_.value(&editor));
    if (!editor.document().isModified())
        return true;
    workspace_.setCurrentWidget(&editor);
    const UnsavedAnswer answer = askAboutUnsaved(&editor, editor.document().name());
    if (answer != UnsavedAnswer::Save)
        return answer == UnsavedAnswer::Discard;
    workspace_.jobs().waitFor(save(editor));
    return !editor.document().isModified();
}

void DocumentFiles::close(Editor& editor)
{
    if (!mayClose(editor))
        return;
    saving_.remove(&editor);
    announced_.remove(&editor);
    workspace_.remove(editor);
    watchFiles();
}

bool DocumentFiles::mayCloseAll()
{
    const QList<Editor*> editors = workspace_.editors();
    return std::all_of(editors.begin(), editors.end(), [this](Editor* editor) { return mayClose(*editor); });
}

// A file that was replaced is a new file to the watcher, so the list is made afresh.
void DocumentFiles::watchFiles()
{
    for (const QString& path : watcher_.files())
        watcher_.removePath(path);
    for (const Editor* editor : workspace_.editors()) {
        for (const QString& path : stampsOf(editor->document().file().stamps.keys()).keys())
            watcher_.addPath(path);
    }
}

void DocumentFiles::noticeChanges()
{
    if (workspace_.jobs().status()) {
        settle_.start(); // It may be our own saving.
        return;
    }
    watchFiles();
    for (Editor* editor : workspace_.editors()) {
        const FileLink link = editor->document().file();
        const FileStamps now = stampsOf(link.stamps.keys());
        if (now == link.stamps || (announced_.contains(editor) && announced_.value(editor) == now))
            continue;
        announced_.insert(editor, now);
        const QString name = editor->document().name();
        if (!now.contains(link.path)) {
            editor->document().setModified(true);
            editor->hintBar().warn(
                tr("%1 was deleted or moved by another program. Save to write it again.").arg(name));
            continue;
        }
        const auto reload = [this, editor, link] {
            read(link.path, {link.wallSymbols.empty() ? nullptr : link.format, link.wallSymbols}, editor);
        };
        editor->hintBar().warn(tr("%1 was changed by another program. Reloading can be undone.").arg(name),
                               {{tr("Reload"), reload}});
    }
}

} // namespace mazewright
