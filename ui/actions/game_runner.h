#pragma once

#include <QPointer>
#include <QProcess>

namespace mazewright {

class DocumentFiles;
class Editor;

/// Plays a document in the user's own copy of the pacmancode game. One game runs at a time, and ends with the
/// window.
class GameRunner : public QObject {
    Q_OBJECT

public:
    GameRunner(DocumentFiles& files, QObject* parent);
    ~GameRunner() override;

    /// Saves it, puts it into the game if it is not there, and starts the game on it.
    void play(Editor& editor);

private:
    void playOwnFile(Editor& editor);
    void start(Editor& editor, const QString& folder, const QString& level);
    void stop();
    void explainEnd();
    void offerAnotherPython(const QString& message);

    DocumentFiles& files_;
    QProcess game_;
    QPointer<Editor> editor_;
    QString level_;
};

} // namespace mazewright
