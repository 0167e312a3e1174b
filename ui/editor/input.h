#pragma once

#include "ui/tools/tool.h"

class QKeyEvent;

namespace mazewright {

class Editor;

/// Takes the pointer and the keys to an editor's tool, or to its watch while there is one.
///
/// The arrow keys move a pointer of their own, so every tool works from the keyboard without knowing it.
class Input {
public:
    explicit Input(Editor& editor) : editor_(editor) {}

    [[nodiscard]] Tool& tool() const { return *tool_; }
    [[nodiscard]] const ToolEntry& toolEntry() const { return *entry_; }
    [[nodiscard]] bool offers(const ToolEntry& entry) const;
    /// Takes up the chosen tool, or the first if that does not suit the document.
    void followPreferences();

    void press(Pointer pointer);
    void move(Pointer pointer);
    void release(Pointer pointer);
    void doubleClick(Pointer pointer);
    void leave();
    /// Returns whether the key was used.
    bool keyPress(const QKeyEvent& event);
    void endKeyDrag();
    /// Ends a stroke where the pointer is, as letting go would.
    void endStroke();
    /// The same, and drops what a tool needs another click for.
    void finish();
    [[nodiscard]] bool isMidway() const { return isDown_ || tool_->isMidway(); }
    /// While it is, nothing may move the board: the stroke would jump.
    [[nodiscard]] bool isDown() const { return isDown_; }
    /// Gives up whatever is half done. Returns whether there was anything.
    bool cancel();

    [[nodiscard]] std::optional<Cell> hoveredCell() const;
    void paint(QPainter& painter) const;

private:
    void clickWhileWatching(Cell cell);
    void hover(std::optional<Point> point);
    void arrow(Direction way, bool drags);
    [[nodiscard]] Point keyPointer() const;
    [[nodiscard]] const Tiling& tiling() const;
    [[nodiscard]] Cell cellAt(Point point) const { return tiling().roomAt(point); }

    Editor& editor_;
    const ToolEntry* entry_ = nullptr;
    std::unique_ptr<Tool> tool_;
    std::optional<Point> hover_;
    Point last_{0.5, 0.5};
    bool isStraight_ = false; ///< Whether Shift was down when the pointer last moved.
    bool isDown_ = false;
    bool isByKeys_ = false;
};

} // namespace mazewright
