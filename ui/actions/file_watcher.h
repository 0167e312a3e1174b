#pragma once

#include "ui/document/file_stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace mazewright {

class Editor;
class Workspace;

/// Tells each tab when another program changes or removes its file.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(Workspace& workspace);

    /// To be called when a tab's file has been read or written.
    void watchFiles();

signals:
    void reloadWanted(mazewright::Editor* editor);

private:
    void noticeChanges();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer nextLook_;
    QHash<const Editor*, FileStamps> announced_;
};

} // namespace mazewright
