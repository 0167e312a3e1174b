#pragma once

#include "core/edit/stroke.h"
#include "core/model/registry.h"
#include "ui/paint/picture.h"

#include <QCoreApplication>

#include <memory>

namespace mazewright {

class Document;
class Editor;

struct Pointer {
    Point at;
    bool shift = false;

    [[nodiscard]] Cell cell() const { return cellAt(at); }
};

/// Reads gestures on the canvas, and has core make the edits.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Editor& editor) : editor_(editor) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(Pointer pointer) = 0;
    virtual void drag(Pointer /*pointer*/) {}
    virtual void release(Pointer /*pointer*/) {}
    /// Forgets what is half done; its edits have been undone already. Returns whether there was anything.
    virtual bool cancel() { return false; }
    /// Whether it shows part of an edit that needs another click.
    [[nodiscard]] virtual bool isMidway() const { return false; }

    /// Returns whether it took the key, which otherwise moves the keyboard's pointer.
    virtual bool arrow(Direction /*way*/) { return false; }
    /// How many cells that pointer moves at a time.
    [[nodiscard]] virtual double keyStep() const { return 1; }

    /// Shows what a click at `hover` would do.
    virtual void paint(QPainter& painter, std::optional<Point> hover) const = 0;
    /// How many cells from the pointer that preview can lie.
    [[nodiscard]] virtual int previewReach() const { return 0; }
    virtual void decorate(Picture& /*picture*/) const {}

protected:
    [[nodiscard]] Editor& editor() const { return editor_; }
    [[nodiscard]] Document& document() const;
    /// Lights the cell under the pointer, and its mirror images.
    void paintHoveredCells(QPainter& painter, std::optional<Point> hover) const;

private:
    Editor& editor_;
};

enum class Suits : std::uint8_t { Everything, Mazes, PacmanLevels, Levels };

/// Name and hint are marked with QT_TRANSLATE_NOOP in the context "Tool".
struct ToolEntry {
    std::string_view id; ///< Also the name of its icon.
    const char* name;
    Qt::Key key;
    const char* hint;
    Suits documents;
    std::unique_ptr<Tool> (*create)(Editor& editor);
    bool carriesSelection = false; ///< Any other tool puts a floating selection down.

    [[nodiscard]] bool suits(const Design& design) const;
};

/// The first suits everything.
Registry<ToolEntry> tools();

template <class Kind>
std::unique_ptr<Tool> makeTool(Editor& editor)
{
    return std::make_unique<Kind>(editor);
}

} // namespace mazewright
