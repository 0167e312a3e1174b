#pragma once

#include "core/game/installation.h"
#include "core/io/reading.h"
#include "ui/actions/collection_files.h"
#include "ui/actions/file_watcher.h"
#include "ui/document/document.h"
#include "ui/document/jobs.h"

class QMimeData;

namespace mazewright {

class Editor;
class PreparedFile;
class Workspace;

/// Opens, saves and closes documents, and asks whatever that takes.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    explicit DocumentFiles(Workspace& workspace);

    [[nodiscard]] CollectionFiles& collections() { return collections_; }

    void open(const QString& path);
    /// Its files, or else its picture.
    void openDropped(const QMimeData& data);
    void askToOpen();
    /// The same, through the import dialog even where the file could be read without it.
    void askToImport();
    /// Opens another level of the same file in place of this one.
    void chooseLevel(Editor& editor);
    void openSample(std::string_view file, const QString& title);

    void save(Editor& editor);
    /// The same, but waits. Returns whether it is saved.
    bool saveNow(Editor& editor);
    void saveAs(Editor& editor, const Format* suggested = nullptr);

    /// Makes the file that an untitled level has just been exported to its own.
    void adopt(Editor& editor, const QString& path);

    void close(Editor& editor);
    /// Offers, once, to save the documents that need it. Returns false if the user wants to go on working.
    bool mayCloseAll();

    static QStringList recentFiles();
    /// Puts it first among those, unless it is a member of the open collection.
    void remember(const QString& path);

signals:
    void opened(mazewright::Editor* editor);
    void saved(mazewright::Editor* editor);

private:
    /// Options that were only remembered give way if the file cannot be read with them.
    enum class Choice : std::uint8_t { Made, Remembered };

    static QStringList withRotationFile(const QString& path);

    void read(const QString& path, const ReadOptions& options, Editor* into = nullptr,
              Choice choice = Choice::Made);
    void show(const QString& path, const ReadOptions& options, Reading reading, const FileStamps& stamps,
              Editor* into);
    void explain(const QString& path, const std::exception& error);
    void import(const QString& path, const QString& reason);
    void reload(Editor* editor);
    void prepare(Editor& editor, const FileLink& link);
    bool acceptsCaveats(Editor& editor, FileLink& link, Caveats caveats);
    void write(Editor& editor, const FileLink& link, const std::shared_ptr<const PreparedFile>& file,
               const std::optional<MazeDataChange>& change, quint64 revision);
    void waitForSave(const Editor& editor);
    bool mayClose(const QList<Editor*>& editors);

    Workspace& workspace_;
    FileWatcher watcher_;
    CollectionFiles collections_;
    const Editor* lastSaved_ = nullptr; ///< Only ever compared.
};

} // namespace mazewright
