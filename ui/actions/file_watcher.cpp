#include "ui/actions/file_watcher.h"

#include "ui/editor/workspace.h"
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
    });
}

// A file that was replaced is a new file to the watcher, so the list is made afresh.
void FileWatcher::watchFiles()
{
    for (const QString& path : watcher_.files())
        watcher_.removePath(path);
    for (const Editor* editor : workspace_.editors()) {
        for (const QString& path : editor->document().file().stamps.keys()) {
            // What is not there cannot be watched, and its folder may be gone too.
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
            else
                nextLook_.start();
        }
    }
}

void FileWatcher::noticeChanges()
{
    if (workspace_.jobs().status()) {
        nextLook_.start(); // It may be our own saving.
        return;
    }
    watchFiles();
    for (Editor* editor : workspace_.editors()) {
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
