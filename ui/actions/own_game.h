#pragma once

#include "ui/system/game_command.h"
#include "ui/system/game_output.h"
#include "ui/system/process_tree.h"
#include "ui/widgets/hint_bar.h"

#include <QPointer>

namespace mazewright {

class DocumentFiles;
class Editor;

/// Plays a document in whatever game the user's own command starts.
class OwnGame : public QObject {
    Q_OBJECT

public:
    enum class Asking : std::uint8_t { IfUnknown, Always };

    explicit OwnGame(DocumentFiles& files);

    [[nodiscard]] static bool hasCommandFor(const Editor& editor);
    /// Saves it, repeats its export, and runs the command on that file in place of the game that is running.
    void play(Editor& editor, Asking asking);
    void stop() { game_.stop(); }

signals:
    void starting();

private:
    void askAndStart(Editor& editor, Asking asking);
    void start(Editor& editor, const GameCommand& command, const QString& file);
    void takeOutput();
    void explainEnd();
    [[nodiscard]] HintBar::Button changeButton();

    DocumentFiles& files_;
    ProcessTree game_;
    QPointer<Editor> editor_;
    QString shownCommand_;
    QString runningRemark_;
    GameOutput printed_;
    GameOutput errors_;
};

/// What to try when a game has failed on the editor's level.
QString stepAfterFailure(const Editor& editor);

} // namespace mazewright
