#pragma once

#include "core/format/reading.h"
#include "ui/document/document.h"
#include "ui/document/jobs.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mazewright {

class Editor;
class Workspace;

/// Opens, saves and closes documents, and asks whatever that takes.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    explicit DocumentFiles(Workspace& workspace);

    void open(const QString& path);
    void askToOpen();
    /// The same, through the import dialog even where the file could be read without it.
    void askToImport();
    void openSample(std::string_view file, const QString& title);

    /// They return the work of writing, or null if the user thought better of it.
    Jobs::Handle save(Editor& editor);
    Jobs::Handle saveAs(Editor& editor, const Format* suggested = nullptr);

    void close(Editor& editor);
    /// Offers to save each document that needs it. Returns false if the user wants to go on working.
    bool mayCloseAll();

    static QStringList recentFiles();

private:
    void read(const QString& path, const ReadOptions& options, Editor* into = nullptr);
    void show(const QString& path, const ReadOptions& options, Reading reading, const FileStamps& stamps,
              Editor* into);
    void explain(const QString& path, const std::exception& error);
    void import(const QString& path, const QString& reason);
    Jobs::Handle write(Editor& editor, FileLink link);
    bool mayClose(Editor& editor);
    void watchFiles();
    void noticeChanges();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    QHash<const Editor*, Jobs::Handle> saving_;
    QHash<const Editor*, FileStamps> announced_;
};

} // namespace mazewright
