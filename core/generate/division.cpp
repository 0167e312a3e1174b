#include "core/generate/square_context.h"
#include "core/model/design.h"

namespace mazewright::division {
namespace {

constexpr std::array<std::string_view, 7> pseudocode{
    "take down every wall",
    "stack = the whole maze, as one chamber",
    "while the stack is not empty:",
    "  chamber = pop the stack",
    "  if it is one room wide: it is done",
    "  else wall it in two, across its length,",
    "      leave one door, and push both parts",
};

constexpr StepKind divideStep{
    "divide", "Divide the chamber, leaving a door between {from} and {room}", {2, 3, 4, 5, 6}, {4}};
constexpr StepKind doneStep{"skip", "The chamber at {room} is one room wide: it is done", {2, 3, 4}};

void carve(SquareContext& context)
{
    std::vector<Rect> stack;
    const auto push = [&](Rect chamber) {
        stack.push_back(chamber);
        context.record.push(chamber.topLeft());
        context.record.push(chamber.bottomRight());
    };
    setInnerWalls(context.maze, true);
    push(context.maze.bounds());
    context.begin();

    while (!stack.empty()) {
        const Rect chamber = stack.back();
        stack.pop_back();
        context.record.pop();
        context.record.pop();
        const auto [rows, cols] = chamber.size();
        if (rows == 1 || cols == 1) {
            if (context.record.isOn()) {
                for (const Cell room : chamber)
                    context.show(room);
            }
            context.endStep(doneStep, chamber.topLeft());
            continue;
        }

        const bool isHorizontal = rows != cols ? rows > cols : context.random.coin();
        const Direction side = isHorizontal ? Direction::South : Direction::East;
        const Cell door{context.random.between(chamber.top, chamber.bottom - (isHorizontal ? 2 : 1)),
                        context.random.between(chamber.left, chamber.right - (isHorizontal ? 1 : 2))};
        Rect first = chamber;
        Rect second = chamber;
        if (isHorizontal)
            first.bottom = second.top = door.row + 1;
        else
            first.right = second.left = door.col + 1;
        for (const Cell room : Rect::spanning(second.topLeft().toward(opposite(side)), first.bottomRight())) {
            if (room != door)
                context.addWall({room, side});
        }
        push(second);
        push(first);
        context.record.look(door, Directions(Directions::bit(side)));
        context.endStep(divideStep, door.toward(side));
    }
}

} // namespace

const Generator entry{{"division",
                       "Recursive division",
                       "Long, straight walls round boxes within boxes.",
                       WorkingSet::Chambers,
                       pseudocode,
                       {0, 1},
                       {2, 4}},
                      carve,
                      Shapes::PlainRectangle};

} // namespace mazewright::division
