#include "ui/actions/document_files.h"

#include "core/io/folder_legend.h"
#include "ui/actions/export_job.h"
#include "ui/actions/exports.h"
#include "ui/actions/pictures_in.h"
#include "ui/actions/reviews.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_questions.h"
#include "ui/dialogs/questions.h"
#include "ui/document/collection_document.h"
#include "ui/editor/input.h"
#include "ui/editor/workspace.h"
#include "ui/features/features.h"
#include "ui/features/game_link.h"
#include "ui/import/picture_file.h"
#include "ui/storage/file_memory.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QUrl>

namespace mazewright {
namespace {

constexpr QLatin1StringView recentKey("recentFiles");

QString askForMazeFile(QWidget* parent)
{
    return askForFileToOpen(parent, DocumentFiles::tr("Open"), designFilter(Openable::Anything));
}

/// The legend in its folder comes before a guess, and before a question.
Reading readInFolder(const std::filesystem::path& file, const ReadOptions& options, Progress progress)
{
    std::optional<FolderLegend> beside;
    try {
        Reading unaided = readDesignFile(file, options, progress);
        beside = legendInFolderOf(file, options, &unaided, progress);
        if (!beside)
            return unaided;
    } catch (const ReadError& error) {
        if (error.cause() == ReadError::Cause::AmbiguousWall)
            beside = legendInFolderOf(file, options, nullptr, progress);
        if (!beside)
            throw;
    }
    beside->reading.notes.push_back(
        concat("its symbols are those of ", nameOf(beside->file.filename()), ", in its folder"));
    return std::move(beside->reading);
}

Reading readWithClass(const std::filesystem::path& file, const ReadOptions& options, Progress progress)
{
    Reading reading = readInFolder(file, options, progress);
    if (const auto levelClass = adoptClass(reading.design, file); levelClass && levelClass->setup)
        reading.notes.push_back(
            concat("its start and portals are those of the class ", levelClass->name, " in ", mazeDataName));
    return reading;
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

} // namespace

DocumentFiles::DocumentFiles(Workspace& workspace)
    : workspace_(workspace), watcher_(workspace), collections_(workspace, *this)
{
    connect(&watcher_, &FileWatcher::reloadWanted, this, &DocumentFiles::reload);
    connect(workspace.tabBar(), &QTabBar::tabCloseRequested, this,
            [this](int index) { close(*workspace_.editors().at(index)); });
}

QStringList DocumentFiles::withRotationFile(const QString& path)
{
    return {path, pathToQt(rotationFileOf(toPath(path)))};
}

QStringList DocumentFiles::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void DocumentFiles::remember(const QString& path)
{
    if (workspace_.collection() != nullptr && workspace_.collection()->hasMember(path))
        return;
    constexpr int mostRecent = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

void DocumentFiles::openDropped(const QMimeData& data)
{
    // Queued, so that a dialog does not hold up the program that they were dragged from.
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            QMetaObject::invokeMethod(this, [this, url] { open(url.toLocalFile()); }, Qt::QueuedConnection);
    }
    if (const auto image = data.imageData().value<QImage>();
        !image.isNull() && !data.urls().value(0).isLocalFile())
        QMetaObject::invokeMethod(
            this,
            [this, image] {
                openPicture(workspace_, tr("Dropped picture"), [image] { return QImage(image); });
            },
            Qt::QueuedConnection);
}

void DocumentFiles::askToOpen()
{
    if (const QString path = askForMazeFile(&workspace_); !path.isEmpty())
        open(path);
}

void DocumentFiles::askToImport()
{
    if (const QString path = askForMazeFile(&workspace_);
        namesImage(toPath(path)) || namesCollection(toPath(path)))
        open(path);
    else if (Editor* editor = workspace_.editorOf(path))
        chooseLevel(*editor);
    else if (!path.isEmpty())
        import(path, {});
}

void DocumentFiles::open(const QString& path)
{
    if (Editor* editor = workspace_.editorOf(path)) {
        workspace_.setCurrentWidget(editor);
        return;
    }
    const QString whole = QFileInfo(path).absoluteFilePath();
    const CollectionDocument* collection = workspace_.collection();
    if (namesCollection(toPath(whole)))
        collections_.open(whole);
    else if (collection != nullptr && collection->hasMember(whole))
        read(whole, memberReadOptions(toPath(whole), collection->collection().legend), nullptr,
             Choice::Remembered);
    else if (namesImage(toPath(whole)))
        openPicture(workspace_, QFileInfo(path).completeBaseName(),
                    [whole] { return loadPicture(toPath(whole)); });
    else if (kindOfFile(whole) == Submission::Kind::Log)
        checkLog(workspace_, {whole});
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
    editor->commitGesture();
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
    if (pacmanLevelIn(into->document().design()) != nullptr && hasClass(toPath(path))) {
        into->attached<GameLink>().setUse(Use::FinishedGame);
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
    if (!lastExportOf(*into).repeat)
        recallLastExport(*into);
    remember(path);
    watcher_.watchFiles();
    emit opened(into);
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
                    tr("Open %1").arg(withoutMnemonic(pathToQt(level->filename())))))
            open(pathToQt(*level));
        return;
    }
    const bool isInDoubt =
        bad->cause() == ReadError::Cause::AmbiguousWall || bad->cause() == ReadError::Cause::LooksCutOff;
    if (isInDoubt || confirm(&workspace_, headline, describeWithPlace(error), tr("Choose the Format…")))
        import(path, describeWithPlace(error));
}

void DocumentFiles::adopt(Editor& editor, const QString& path)
{
    Document& document = editor.document();
    Reading reading = readWithClass(toPath(path), {}, {});
    if (const Level& written = asLevel(reading.design);
        !hasSameTiles(written, *document.level()) || written.markers() != document.level()->markers())
        document.replace(tr("Prepare for the Game"), std::move(reading.design));
    setLastExport(editor, {}, {});
    lastExportOf(editor).stamps.clear();
    document.setFile({.path = path, .format = reading.format, .stamps = stampsOf(withRotationFile(path))});
    document.setModified(false);
    remember(path);
    watcher_.watchFiles();
}

} // namespace mazewright
