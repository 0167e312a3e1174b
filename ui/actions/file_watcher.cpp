#include "ui/actions/file_watcher.h"

#include "core/game/game_folder.h"
#include "ui/editor/workspace.h"
#include "ui/features/game_link.h"
#include "ui/system/qt_text.h"
#include "ui/widgets/hint_bar.h"

#include <QFileInfo>

namespace mazewright {

using namespace std::chrono_literals;

FileWatcher::FileWatcher(Workspace& workspace) : workspace_(workspace)
{
    // Other programs write a file in several steps.
    nextLook_.setSingleShot(true);
    nextLook_.setInterval(300ms);
    connect(&nextLook_, &QTimer::timeout, this, &FileWatcher::noticeChanges);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &nextLook_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::editorAdded, this, [this](const Editor* editor) {
        connect(editor, &QObject::destroyed, this, [this, editor] { announced_.remove(editor); });
        // Queued, since a new tab gets its file afterwards.
        QMetaObject::invokeMethod(this, &FileWatcher::watchFiles, Qt::QueuedConnection);
        connect(editor, &QObject::destroyed, this, &FileWatcher::watchFiles, Qt::QueuedConnection);
    });
}

// A file that was replaced is a new file to the watcher, so the list is made afresh.
void FileWatcher::watchFiles()
{
    for (const QString& path : watcher_.files())
        watcher_.removePath(path);
    classes_.clear();
    for (const Editor* editor : workspace_.editors()) {
        const QString& own = editor->document().file().path;
        const bool isLevel = pacmanLevelIn(editor->document().design()) != nullptr;
        if (const auto game = isLevel ? GameFolder::aroundLevel(toPath(own)) : std::nullopt) {
            watcher_.addPath(pathToQt(game->mazeData()));
            if (const auto& script = game->code().startScript)
                watcher_.addPath(pathToQt(*script));
            classes_.insert(editor, game->classOf(toPath(own)));
        }

        for (const QString& path : editor->document().file().stamps.keys()) {
            // What is not there cannot be watched, and its folder may be gone too.
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
            else
                nextLook_.start();
        }
    }
}

void FileWatcher::noticeClass(Editor& editor, const std::optional<LevelClass>& before)
{
    const std::optional<LevelClass> now = classes_.value(&editor);
    if (now == before)
        return;
    editor.attached<GameLink>().rereadClass();
    const bool hasNewValues = now && now->setup && (!before || before->setup != now->setup);
    if (hasNewValues && *now->setup != setupOf(*editor.document().level()))
        editor.hintBar().warn(tr("The class %1 in mazedata.py was changed. Reload to take its start and "
                                 "portals, or save to put back those shown here.")
                                  .arg(toQt(now->name)),
                              {{tr("Reload"), [this, &editor] { emit reloadWanted(&editor); }}});
}

void FileWatcher::noticeChanges()
{
    if (workspace_.jobs().status()) {
        nextLook_.start(); // It may be our own saving.
        return;
    }
    const auto classesBefore = classes_;
    watchFiles();
    for (Editor* editor : workspace_.editors()) {
        noticeClass(*editor, classesBefore.value(editor));

        const FileLink& link = editor->document().file();
        const FileStamps now = stampsOf(link.stamps.keys());
        if (now == link.stamps) {
            if (announced_.remove(editor))
                editor->hintBar().dismissWarning();
            continue;
        }
        if (announced_.contains(editor) && announced_.value(editor) == now)
            continue;
        announced_.insert(editor, now);
        const QString name = editor->document().name();
        if (!now.contains(link.path)) {
            editor->document().setModified(true);
            editor->hintBar().warn(
                tr("%1 was deleted or moved by another program. Save to write it again.").arg(name));
            continue;
        }
        editor->hintBar().warn(tr("%1 was changed by another program. Reloading can be undone.").arg(name),
                               {{tr("Reload"), [this, editor] { emit reloadWanted(editor); }}});
    }
}

} // namespace mazewright
