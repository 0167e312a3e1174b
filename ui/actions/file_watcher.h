#pragma once

#include "core/game/maze_data.h"
#include "ui/storage/file_stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace mazewright {

class Editor;
class Workspace;

/// Tells each tab when another program changes or removes its file, or changes its class in the game.
class FileWatcher : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("ui/editor/editor.h")

public:
    explicit FileWatcher(Workspace& workspace);

    /// To be called when a tab's file has been read or written.
    void watchFiles();

signals:
    void reloadWanted(mazewright::Editor* editor);

private:
    void noticeChanges();
    void noticeClass(Editor& editor, const std::optional<LevelClass>& before);

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer nextLook_;
    QHash<const Editor*, FileStamps> announced_;
    QHash<const Editor*, std::optional<LevelClass>> classes_; ///< As they were at the last look.
};

} // namespace mazewright
