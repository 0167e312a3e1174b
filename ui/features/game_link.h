#pragma once

#include "core/game/game_checks.h"
#include "ui/editor/editor.h"

namespace mazewright {

/// What the pacmancode game means for a tab: its rules, the level's class in mazedata.py, and what it draws
/// over a level.
class GameLink : public Attachment {
public:
    explicit GameLink(Editor& editor);

    [[nodiscard]] bool checksForGame() const { return use_ == Use::FinishedGame; }
    void setUse(Use use);
    /// Holds the level against what the game's mazedata.py says now.
    void rereadClass();

    void paintUnderMarkers(QPainter& painter, const BoardView& view) const override;

private:
    void followFile();
    void passRulesOn();

    Editor& editor_;
    Use use_ = Use::Any;
    std::optional<QString> classFile_; ///< The file for which the class was last looked up.
    std::optional<LevelClass> levelClass_;
};

} // namespace mazewright
