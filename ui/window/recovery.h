#pragma once

#include "ui/document/jobs.h"

#include <QDir>
#include <QHash>
#include <QLockFile>
#include <QTimer>

namespace mazewright {

class Editor;
class Workspace;

/// Autosaves unsaved work, and offers it back after a crash.
///
/// Each running program has a folder of its own, which it keeps locked and removes when it ends. So a folder
/// that is not locked was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);
    ~Recovery() override;

    void offerWhatCrashesLeft();
    /// Brings every autosave up to date before it returns.
    void flush();

private:
    struct Copy {
        int number = 0;
        bool isStale = true;
        bool isWriting = false;
    };

    void track(Editor* editor);
    void trackCollection();
    void autosaveCollection();
    void restoreCollection(const QString& file);
    void autosave();
    void write(Editor& editor);
    [[nodiscard]] QString fileOf(const Copy& copy) const;

    Workspace& workspace_;
    QDir folder_;
    QLockFile lock_;
    QTimer timer_;
    QHash<const Editor*, Copy> copies_;
    int nextNumber_ = 0;
};

} // namespace mazewright
