#pragma once

#include "core/game/game_folder.h"
#include "ui/actions/own_game.h"
#include "ui/python/python.h"
#include "ui/system/process_tree.h"
#include "ui/widgets/hint_bar.h"

#include <QPointer>

#include <functional>

namespace mazewright {

class DocumentFiles;
class Editor;

/// Plays a document in the user's own copy of the pacmancode game, or hands it to OwnGame. One game runs at a
/// time, and ends with the window.
class GameRunner : public QObject {
    Q_OBJECT

public:
    GameRunner(DocumentFiles& files, QObject* parent);

    /// Saves it, puts it into the game if it is not there, and starts the game on it.
    void play(Editor& editor);
    /// Asks anew for the command of the user's own game, and plays it there.
    void changeCommand(Editor& editor);

private:
    void playOwnFile(Editor& editor, const GameFolder& game);
    void start(Editor& editor, const GameFolder& game, const std::filesystem::path& levelFile);
    void launch(const std::optional<Python>& python, const QStringList& arguments);
    void explainEnd();
    void explainLackingModules();
    [[nodiscard]] HintBar::Button anotherPython();

    DocumentFiles& files_;
    ProcessTree game_;
    OwnGame ownGame_;
    Python python_;
    QPointer<Editor> editor_;
    QString level_;
    std::function<void()> startAgain_;
};

} // namespace mazewright
