#pragma once

#include "core/edit/arrows.h"
#include "core/edit/stroke.h"
#include "core/model/mirror.h"
#include "core/model/registry.h"
#include "ui/document/document.h"
#include "ui/document/underlay.h"
#include "ui/paint/board_view.h"

#include <QCoreApplication>

#include <memory>

namespace mazewright {

class Jobs;
class Preferences;

struct Pointer {
    Point at;
    bool shift = false;
};

/// All that a tool can reach.
class ToolContext {
public:
    ToolContext() = default;
    virtual ~ToolContext() = default;
    Q_DISABLE_COPY_MOVE(ToolContext)

    [[nodiscard]] virtual Document& document() = 0;
    [[nodiscard]] virtual Jobs& jobs() const = 0;
    [[nodiscard]] virtual const Theme& theme() const = 0;
    [[nodiscard]] virtual Mirror mirror() const = 0;
    [[nodiscard]] virtual Preferences& preferences() const = 0;
    [[nodiscard]] virtual std::optional<Underlay>& underlay() = 0;

    /// Moves or turns the selection, which floats from then on.
    virtual void changeFloating(const QString& name, const std::function<void(Floating&)>& change) = 0;
    /// Scrolls just enough to show the cell.
    virtual void reveal(Cell cell) = 0;
    /// Repaints those cells, or all.
    virtual void refresh(std::optional<Rect> cells = {}) = 0;
    /// A message that lasts until the next click on the canvas.
    virtual void remark(const QString& text) = 0;
    void dismissRemark() { remark({}); }
};

/// Reads gestures on the canvas, and has core make the edits.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(ToolContext& context) : context_(context) {}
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
    virtual bool arrow(Direction /*way*/, Fork /*fork*/) { return false; }
    /// Where that pointer rests.
    [[nodiscard]] virtual Stops keyStops() const { return Stops::Rooms; }

    /// Shows what a click at `hover` would do.
    virtual void paint(QPainter& painter, std::optional<Point> hover) const = 0;
    /// How many cells from the pointer that preview can lie.
    [[nodiscard]] virtual int previewReach() const { return 0; }
    virtual void decorate(BoardView& /*view*/) const {}

protected:
    [[nodiscard]] ToolContext& context() const { return context_; }
    [[nodiscard]] Document& document() const { return context_.document(); }
    [[nodiscard]] const Tiling& tiling() const { return document().tiling(); }
    /// It may be off the board.
    [[nodiscard]] Cell cellAt(Point point) const { return tiling().roomAt(point); }
    /// Lights the cell under the pointer, and its mirror images.
    void paintHoveredCells(QPainter& painter, std::optional<Point> hover) const;

private:
    ToolContext& context_;
};

enum class Suits : std::uint8_t { Everything, Mazes, SquareMazes, SquareCells, PacmanLevels, Levels };

/// Name and hint are marked with QT_TRANSLATE_NOOP in the context "Tool".
struct ToolEntry {
    std::string_view id; ///< Also the name of its icon.
    const char* name;
    Qt::Key key;
    const char* hint;
    Suits documents;
    std::unique_ptr<Tool> (*create)(ToolContext& context);
    bool carriesSelection = false; ///< Any other tool puts a floating selection down.
    bool needsUnderlay = false;

    [[nodiscard]] bool suits(const Design& design) const;
};

// clang-format off
namespace wall_tool { extern const ToolEntry entry; }
namespace path_tool { extern const ToolEntry entry; }
namespace solid_tool { extern const ToolEntry entry; }
namespace lock_tool { extern const ToolEntry entry; }
namespace pellet_tool { extern const ToolEntry entry; }
namespace power_tool { extern const ToolEntry entry; }
namespace empty_tool { extern const ToolEntry entry; }
namespace symbol_tool { extern const ToolEntry entry; }
namespace house_tool { extern const ToolEntry entry; }
namespace select_tool { extern const ToolEntry entry; }
namespace start_tool { extern const ToolEntry entry; }
namespace goal_tool { extern const ToolEntry entry; }
namespace portal_tool { extern const ToolEntry entry; }
namespace bridge_tool { extern const ToolEntry entry; }
namespace walk_tool { extern const ToolEntry entry; }
namespace underlay_tool { extern const ToolEntry entry; }
// clang-format on

/// In the order of the toolbar. The first suits everything.
inline Registry<ToolEntry> tools()
{
    static constexpr std::array table{
        &wall_tool::entry,   &path_tool::entry,   &solid_tool::entry, &lock_tool::entry,
        &pellet_tool::entry, &power_tool::entry,  &empty_tool::entry, &symbol_tool::entry,
        &house_tool::entry,  &select_tool::entry, &start_tool::entry, &goal_tool::entry,
        &portal_tool::entry, &bridge_tool::entry, &walk_tool::entry,  &underlay_tool::entry};
    return table;
}

template <class Kind>
std::unique_ptr<Tool> makeTool(ToolContext& context)
{
    return std::make_unique<Kind>(context);
}

} // namespace mazewright
