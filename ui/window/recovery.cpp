#include "ui/window/recovery.h"

#include "ui/actions/exports.h"
#include "ui/dialogs/questions.h"
#include "ui/document/autosave_file.h"
#include "ui/document/collection_autosave.h"
#include "ui/editor/workspace.h"
#include "ui/widgets/hint_bar.h"
#include "ui/window/application.h"

#include <QStandardPaths>
#include <QUuid>

namespace mazewright {
namespace {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

constexpr QLatin1StringView collectionSuffix(".collection");

QDir recoveryRoot()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s};
}

/// A maze that the user is carving by choices has not replaced the document yet, so both are kept.
QString choicesFileFor(const QString& autosave)
{
    return QString(autosave).replace(u".autosave"_s, u"-choices.autosave"_s);
}

void removeAutosaves(const QString& autosave)
{
    QFile::remove(autosave);
    QFile::remove(choicesFileFor(autosave));
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      folder_(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.filePath(u"lock"_s))
{
    folder_.mkpath(u"."_s);
    lock_.tryLock(0);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
    connect(&workspace, &Workspace::editorAdded, this, &Recovery::track);
    connect(&workspace, &Workspace::collectionReplaced, this, &Recovery::trackCollection);
    for (Editor* editor : workspace.editors())
        track(editor);

    const auto* application = qobject_cast<Application*>(QCoreApplication::instance());
    if (application == nullptr)
        return;
    connect(application, &Application::mayEnd, this, &Recovery::flush);
    connect(application, &Application::ending, &workspace.jobs(), &Jobs::stop);
    connect(
        application, &Application::failed, this,
        [this](const QString& reason) {
            workspace_.current().hintBar().warn(
                tr("Something went wrong, so save your work. %1").arg(reason));
        },
        Qt::QueuedConnection);
}

Recovery::~Recovery()
{
    workspace_.jobs().stop();
    lock_.unlock();
    folder_.removeRecursively();
}

QString Recovery::fileOf(const Copy& copy) const
{
    return folder_.filePath(u"%1.autosave"_s.arg(copy.number));
}

void Recovery::track(Editor* editor)
{
    copies_.insert(editor, {++nextNumber_});
    connect(editor, &Editor::workChanged, this, [this, editor] {
        copies_[editor].isStale = true;
        constexpr std::int64_t largeBoard = 1'000'000;
        if (!timer_.isActive())
            timer_.start(editor->document().board().size().area() > largeBoard ? 15s : 1s);
    });
    connect(editor, &QObject::destroyed, this,
            [this, editor] { removeAutosaves(fileOf(copies_.take(editor))); });
}

void Recovery::trackCollection()
{
    autosaveCollection();
    if (const CollectionDocument* collection = workspace_.collection())
        connect(collection, &CollectionDocument::stateChanged, this, &Recovery::autosaveCollection);
}

/// At once, since it is only a list.
void Recovery::autosaveCollection()
{
    const CollectionDocument* collection = workspace_.collection();
    const QString file = folder_.filePath(u"open"_s + collectionSuffix);
    try {
        if (collection != nullptr && collection->isModified())
            writeCollectionAutosave(file, *collection);
        else
            QFile::remove(file);
    } catch (const Error& error) {
        workspace_.current().remark(tr("Autosave failed, so save often. %1").arg(describe(error)));
    }
}

/// The window holds one collection, so any further one waits for the next start.
void Recovery::restoreCollection(const QString& file)
{
    if (workspace_.collection() != nullptr)
        return;
    workspace_.setCollection(readCollectionAutosave(file));
    QFile::remove(file);
}

void Recovery::autosave()
{
    for (Editor* editor : workspace_.editors()) {
        const Copy& copy = copies_[editor];
        if (copy.isWriting) {
            timer_.start();
        } else if (!editor->hasUnsavedWork()) {
            removeAutosaves(fileOf(copy));
        } else if (copy.isStale) {
            write(*editor);
        }
    }
}

void Recovery::flush()
{
    const auto isAutosave = [](const Jobs::Spec& job) { return job.kind == Jobs::Kind::Autosave; };
    workspace_.jobs().waitFor(isAutosave);
    autosave();
    workspace_.jobs().waitFor(isAutosave);
}

void Recovery::write(Editor& editor)
{
    const Document& document = editor.document();
    Copy& copy = copies_[&editor];
    copy.isStale = false;
    copy.isWriting = true;
    const auto failed = [this, &editor](const std::exception& error) {
        copies_[&editor].isStale = true;
        copies_[&editor].isWriting = false;
        editor.remark(tr("Autosave failed, so save often. %1").arg(describe(error)));
    };
    workspace_.jobs().start(
        {.owner = &editor, .failed = failed, .kind = Jobs::Kind::Autosave},
        [path = fileOf(copy), design = document.isModified() ? document.snapshot() : nullptr,
         chosen = editor.hasUnkeptChoices() ? editor.watch()->chosenMaze() : std::nullopt,
         name = document.name(), link = document.file()](Progress progress) {
            if (design)
                writeAutosave(path, *design, name, link, progress);
            else
                QFile::remove(path);
            if (chosen)
                writeAutosave(choicesFileFor(path), *chosen, tr("%1, your choices").arg(name), {}, progress);
            else
                QFile::remove(choicesFileFor(path));
            return true;
        },
        [this, &editor](bool) { copies_[&editor].isWriting = false; });
}

void Recovery::offerWhatCrashesLeft()
{
    std::vector<std::unique_ptr<QLockFile>> locks;
    QStringList files;
    QStringList names;
    for (const QFileInfo& entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QDir folder(entry.filePath());
        auto lock = std::make_unique<QLockFile>(folder.filePath(u"lock"_s));
        lock->setStaleLockTime(0);
        if (folder == folder_ || !lock->tryLock(0))
            continue;
        const QFileInfoList saved =
            folder.entryInfoList({u"*.autosave"_s, u"*"_s + collectionSuffix}, QDir::Files);
        for (const QFileInfo& file : saved) {
            files.append(file.filePath());
            names.append(files.last().endsWith(collectionSuffix) ? nameInCollectionAutosave(files.last())
                                                                 : nameInAutosave(files.last()));
        }
        if (saved.isEmpty()) {
            lock.reset();
            folder.removeRecursively();
        }
        locks.push_back(std::move(lock));
    }

    const RecoveryAnswer answer =
        files.isEmpty() ? RecoveryAnswer::Later : askAboutRecovery(&workspace_, names);
    if (answer == RecoveryAnswer::Later)
        return;
    for (const QString& file : files) {
        if (answer == RecoveryAnswer::Discard) {
            QFile::remove(file);
            continue;
        }
        const auto failed = [this, file](const std::exception& error) {
            tell(&workspace_, tr("Some work could not be brought back."),
                 tr("%1\n\nIt is kept in %2.").arg(describeWithPlace(error), QDir::toNativeSeparators(file)));
        };
        if (file.endsWith(collectionSuffix)) {
            // After the tabs, one of which may hold a newer state of the member that it shows.
            workspace_.jobs().waitFor([this](const Jobs::Spec& job) { return job.owner == this; });
            try {
                restoreCollection(file);
            } catch (const Error& error) {
                failed(error);
            }
            continue;
        }
        workspace_.jobs().start(
            {tr("Restoring"), this, failed},
            [file](Progress progress) { return readAutosave(file, progress); },
            [this, file](Autosave saved) {
                Editor& editor = workspace_.add(std::move(saved.design), saved.name);
                editor.document().setFile(saved.link);
                recallLastExport(editor);
                editor.document().setModified(true);
                editor.remark(tr("Brought back from when Mazewright last ended. Save it to keep it."));
                // Moved, not deleted, so that a second crash loses nothing either.
                QFile::rename(file, fileOf(copies_[&editor]));
            });
    }
}

} // namespace mazewright
