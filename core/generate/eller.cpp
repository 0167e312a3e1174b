#include "core/generate/square_context.h"

#include <numeric>

namespace mazewright::eller {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "for each row, from the top:",
    "  give each room without a set a new one",
    "  for each room and the one to its east:",
    "    if their sets differ, maybe join them",
    "    (in the last row, always)",
    "  for each room, except in the last row:",
    "    maybe open it to the south;",
    "    always, if its set has no other way",
};

constexpr StepKind rowStep{
    "row", "Begin the row of {room}: rooms not joined from above get sets of their own", {0, 1}};
constexpr StepKind joinStep{"carve", "{from} and {room} are in different sets: join them", {2, 3}};
constexpr StepKind mustJoinStep{"carve", joinStep.sentence, {2, 3, 4}};
constexpr StepKind apartStep{"skip", "The coin says no: {from} and {room} stay apart", {2, 3}};
constexpr StepKind sameStep{"skip", "{from} and {room} are in the same set: the wall must stay", {2, 3}, {3}};
constexpr StepKind downStep{"carve", "Open {from} to the south: its set goes on in {room}", {5, 6}};
constexpr StepKind mustGoDownStep{"carve", downStep.sentence, {5, 6, 7}};
constexpr StepKind stayStep{"skip", "The coin says no: {room} stays closed to the south", {5, 6}};

/// Each set is a ring of its columns, from left to right. The sets of a row never cross, so two adjacent
/// columns are in one set just when one follows the other in its ring, and every operation takes constant
/// time.
class RowSets {
public:
    explicit RowSets(int cols) : next_(static_cast<std::size_t>(cols))
    {
        std::iota(next_.begin(), next_.end(), 0U);
        previous_ = next_;
    }

    [[nodiscard]] bool isWithEast(unsigned col) const { return next_[col] == col + 1; }
    [[nodiscard]] bool isAlone(unsigned col) const { return next_[col] == col; }

    void joinWithEast(unsigned col)
    {
        link(previous_[col + 1], next_[col]);
        link(col, col + 1);
    }

    void leave(unsigned col)
    {
        link(previous_[col], next_[col]);
        link(col, col);
    }

private:
    void link(unsigned from, unsigned to)
    {
        next_[from] = to;
        previous_[to] = from;
    }

    std::vector<unsigned> next_;
    std::vector<unsigned> previous_;
};

void joinAlongRow(SquareContext& context, int row, RowSets& sets)
{
    const bool isLastRow = row + 1 == context.maze.numRows();
    for (const Cell room : Rect::at({row, 0}, {1, context.maze.numCols() - 1})) {
        const auto col = static_cast<unsigned>(room.col);
        const Cell east = room.toward(Direction::East);
        const bool isSameSet = sets.isWithEast(col);
        const bool joins = (context.random.coin() || isLastRow) && !isSameSet;
        if (joins) {
            sets.joinWithEast(col);
            context.connect(room, east);
        }
        context.record.look(room, Directions(Directions::bit(Direction::East)));
        const StepKind& joining = isLastRow ? mustJoinStep : joinStep;
        context.endStep(joins ? joining : isSameSet ? sameStep : apartStep, east);
    }
}

void openSouthwards(SquareContext& context, int row, RowSets& sets)
{
    for (const Cell room : Rect::at({row, 0}, {1, context.maze.numCols()})) {
        const auto col = static_cast<unsigned>(room.col);
        const Cell south = room.toward(Direction::South);
        context.record.look(room, Directions(Directions::bit(Direction::South)));
        if (context.random.coin() || sets.isAlone(col)) {
            context.connect(room, south);
            context.show(south);
            context.endStep(sets.isAlone(col) ? mustGoDownStep : downStep, south);
        } else {
            sets.leave(col);
            context.endStep(stayStep, room);
        }
    }
}

void carve(SquareContext& context)
{
    const auto [rows, cols] = context.maze.size();
    RowSets sets(cols);
    context.begin();
    for (int row = 0; row < rows; ++row) {
        context.record.clear();
        if (context.record.isOn()) {
            for (const Cell room : Rect::at({row, 0}, {1, cols})) {
                context.show(room);
                context.record.push(room);
            }
        }
        context.endStep(rowStep, {row, 0});
        joinAlongRow(context, row, sets);
        if (row + 1 < rows)
            openSouthwards(context, row, sets);
    }
}

} // namespace

const Generator entry{{"eller",
                       "Eller",
                       "Made a row at a time; even, with a long corridor at the bottom.",
                       WorkingSet::RowSets,
                       pseudocode,
                       {},
                       {3}},
                      carve,
                      Shapes::PlainRectangle};

} // namespace mazewright::eller
