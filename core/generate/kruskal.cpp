#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

namespace mazewright::kruskal {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "put each room in a set of its own",     "shuffle the walls",
    "for each wall, until one set is left:", "  if its rooms are in different sets:",
    "    open it, and merge the two sets",   "  else leave it standing",
};

constexpr StepKind carveStep{
    "carve", "{from} and {room} are in different sets: open the wall and merge them", {2, 3, 4}};
constexpr StepKind skipStep{
    "skip", "{from} and {room} are in the same set: opening the wall would make a loop", {2, 3, 5}, {3}};

/// A set for each room, or for each group of rooms that are connected already. Returns how many there are.
template <class Context>
std::int64_t makeSets(Context& context, DisjointSets& sets)
{
    const Lattice lattice = latticeOf(context.maze);
    std::int64_t count = 0;
    for (const Cell room : context.maze.bounds()) {
        if (context.maze.isVisited(room))
            continue;
        context.visitUnseen(room, [&](Cell other) { sets.join(lattice.index(room), lattice.index(other)); });
        context.record.push(room);
        ++count;
    }
    return count;
}

struct RoomSide {
    Cell room;
    Side side;
};

/// The walls that may be carved, in random order.
template <class Context>
class ShuffledWalls {
public:
    ShuffledWalls(Context& context, const DisjointSets& sets)
        : context_(context), sets_(sets), lattice_(context.maze.size())
    {
        walls_.reserve(2 * static_cast<std::size_t>(lattice_.size().area()));
        for (const Cell room : lattice_.bounds()) {
            for (const Side side : context.neighbors(room).sides) {
                if (room < context.across(room, side))
                    walls_.push_back(sidesPerRoom * lattice_.index(room) + side.number);
            }
        }
        context.random.shuffle(walls_);
    }

    [[nodiscard]] bool isEmpty() const { return next_ == walls_.size(); }

    RoomSide take()
    {
        // In random order every wall would wait for main memory, so those to come are fetched early.
        if (constexpr std::size_t lookAhead = 32; next_ + lookAhead < walls_.size()) {
            for (const std::size_t ahead : {lookAhead, lookAhead / 2}) {
                const Index wall = walls_[next_ + ahead];
                sets_.expect(wall / sidesPerRoom, ahead < lookAhead);
                sets_.expect(context_.across(wall / sidesPerRoom, Side(wall % sidesPerRoom)),
                             ahead < lookAhead);
            }
            context_.expect(walls_[next_ + lookAhead] / sidesPerRoom);
        }
        const Index wall = walls_[next_++];
        return {lattice_.cell(wall / sidesPerRoom), Side(wall % sidesPerRoom)};
    }

private:
    static constexpr Index sidesPerRoom = std::bit_ceil(Side::most);

    const Context& context_;
    const DisjointSets& sets_;
    Lattice lattice_;
    LargeVector<Index> walls_; ///< A room's index and a side in one number, to take a third of the memory.
    std::size_t next_ = 0;
};

template <class Context>
void carve(Context& context)
{
    const Lattice lattice = latticeOf(context.maze);
    DisjointSets sets(lattice.count());
    std::int64_t setCount = makeSets(context, sets);
    ShuffledWalls walls(context, sets);
    context.begin();

    while (!walls.isEmpty() && setCount > 1) {
        const auto [from, side] = walls.take();
        const Cell to = context.across(from, side);
        context.record.look(from, Sides::only(side));
        const std::optional<Index> merged = sets.join(lattice.index(from), lattice.index(to));
        if (merged) {
            context.connect(from, to);
            context.show(from);
            context.show(to);
            context.record.remove(lattice.cell(*merged));
            --setCount;
        }
        context.endStep(merged ? carveStep : skipStep, to);
    }
}

} // namespace

const Generator entry{{"kruskal",
                       "Kruskal",
                       "An even texture with many short dead ends.",
                       WorkingSet::Sets,
                       pseudocode,
                       {0, 1},
                       {3}},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::kruskal
