#include "core/level/painting.h"
#include "ui/paint/shapes.h"
#include "ui/tools/tool.h"

namespace mazewright::house_tool {
namespace {

class HouseTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override
    {
        const auto house = findHouse(*document().level());
        grip_ = house && house->ring().contains(cellAt(pointer.at)) ? house->door - cellAt(pointer.at)
                                                                    : middleToDoor;
        drag(pointer);
    }

    void drag(Pointer pointer) override
    {
        document().abandonGesture();
        document().extendGesture([&](Level& level) { placeHouse(level, {cellAt(pointer.at) + grip_}); });
    }

    void release(Pointer) override
    {
        document().commitGesture(tr("Place the House"));
        if (!findHouse(*document().level()))
            context().remark(tr("The house needs a level of at least 9 x 12 tiles. Use Maze > Resize."));
    }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        if (!hover || !document().board().contains(cellAt(*hover)))
            return;
        const Cell cell = cellAt(*hover);
        const auto house =
            findHouse(*document().level(),
                      Rect::at(cell).grown(previewReach()).intersected(document().board().bounds()));
        const Rect ring =
            house && house->ring().contains(cell) ? house->ring() : House{cell + middleToDoor}.ring();
        paintFrame(painter, ring, context().theme().accent);
    }

    [[nodiscard]] int previewReach() const override { return House::ringSize.cols; }

private:
    static constexpr Cell middleToDoor{-2, 0};

    Cell grip_;
};

} // namespace

const ToolEntry entry{
    "house",
    QT_TRANSLATE_NOOP("Tool", "Ghost House"),
    Qt::Key_H,
    QT_TRANSLATE_NOOP("Tool", "Drag the ghost house, or click to build it. Its corridor comes along."),
    Suits::PacmanLevels,
    makeTool<HouseTool>};

} // namespace mazewright::house_tool
