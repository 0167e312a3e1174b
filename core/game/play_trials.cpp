#include "core/game/play_trials.h"

#include "core/level/painting.h"

#include <cmath>
#include <limits>
#include <set>
#include <utility>

namespace mazewright {
namespace {

constexpr double pixelsPerSecond = 100;

/// Someone between two nodes, frame by frame.
struct Runner {
    GameModel::Leg leg;
    GamePoint at;

    /// Returns whether that has brought it to the end of its leg.
    bool advance(const GameModel& model, double seconds)
    {
        if (leg.heading)
            at = at + GamePoint::toward(*leg.heading) * pixelsPerSecond * seconds;
        const GamePoint from = model.node(leg.from).at;
        return (at - from).squared() >= (model.node(leg.to).at - from).squared();
    }

    void begin(const GameModel& model, GameModel::Leg next)
    {
        leg = next;
        at = model.node(leg.from).at;
    }

    [[nodiscard]] bool touches(GamePoint other) const
    {
        constexpr double reach = 10;
        return (at - other).squared() <= reach * reach;
    }
};

} // namespace

Grid<Code> tilesInReach(const Level& level, const GameModel& model, Cell start)
{
    Grid<Code> inReach(level.size());
    std::vector<bool> isSeen(static_cast<std::size_t>(model.nodeCount()));
    std::vector<GameModel::NodeId> pending{model.landing(model.firstLeg(model.nodeAt(start)).to)};
    while (!pending.empty()) {
        const GameModel::NodeId from = pending.back();
        pending.pop_back();
        if (isSeen[static_cast<std::size_t>(from)])
            continue;
        isSeen[static_cast<std::size_t>(from)] = true;
        for (const Direction way : allDirections) {
            const GameModel::NodeId to = model.next(from, way, GameModel::Mover::Player);
            if (to == GameModel::noNode)
                continue;
            for (const Cell cell : Rect::spanning(model.node(from).cell, model.node(to).cell))
                inReach[cell] = Code{1};
            pending.push_back(model.landing(to));
        }
    }
    return inReach;
}

double secondsFromDoor(const GameModel& model, GameModel::NodeId goal)
{
    std::vector<bool> isSeen(static_cast<std::size_t>(model.nodeCount()));
    for (std::set<std::pair<double, GameModel::NodeId>> pending{{0, model.porch()}}; !pending.empty();) {
        const auto [pixels, arrival] = pending.extract(pending.begin()).value();
        const GameModel::NodeId from = model.landing(arrival);
        if (arrival == goal || from == goal)
            return pixels / pixelsPerSecond;
        if (isSeen[static_cast<std::size_t>(from)])
            continue;
        isSeen[static_cast<std::size_t>(from)] = true;
        for (const Direction way : allDirections) {
            const GameModel::NodeId to = model.next(from, way, GameModel::Mover::Ghost);
            if (to != GameModel::noNode)
                pending.emplace(pixels + std::sqrt((model.node(to).at - model.node(from).at).squared()), to);
        }
    }
    return std::numeric_limits<double>::infinity();
}

// The other two ghosts stay in the house until more pellets are eaten than lie in a row.
std::optional<double> secondsUntilIdlerIsCaught(const Level& level, const GameModel& model, Cell start)
{
    constexpr double frame = 0.033;
    constexpr int mostFrames = 60'000 / 33;
    constexpr double scatterSeconds = 7;
    constexpr double chaseSeconds = 20;

    std::vector<GamePoint> powerPellets;
    for (const Cell cell : level.bounds()) {
        if (contentOf(level, cell) == Brush::PowerPellet)
            powerPellets.push_back(GamePoint::of(cell));
    }
    const GameModel::Leg first = model.firstLeg(model.nodeAt(start));
    Runner player{first, (model.node(first.from).at + model.node(first.to).at) * 0.5};
    Runner red{{model.porch(), model.porch()}, model.node(model.porch()).at};
    Runner pink{{model.home(), model.home()}, model.node(model.home()).at};

    bool isChase = false;
    double inMode = 0;
    for (int frames = 0; frames < mostFrames; ++frames) {
        inMode += frame;
        if (inMode >= (isChase ? chaseSeconds : scatterSeconds)) {
            isChase = !isChase;
            inMode = 0;
        }
        // The red one makes for the player or the top left, the pink one for four tiles ahead or the top
        // right.
        const GamePoint ahead =
            player.leg.heading ? GamePoint::toward(*player.leg.heading) * GamePoint::tile * 4 : GamePoint();
        for (const auto& [ghost, target] :
             {std::pair(&red, isChase ? player.at : GamePoint()),
              std::pair(&pink, isChase ? player.at + ahead : GamePoint::of({0, gameWindow.cols}))}) {
            if (ghost->advance(model, frame))
                ghost->begin(model, model.ghostAfter(ghost->leg, target, GameModel::Mover::Ghost));
        }
        if (std::ranges::any_of(powerPellets, [&player](GamePoint pellet) { return player.touches(pellet); }))
            break;
        if (player.touches(red.at) || player.touches(pink.at))
            return frames * frame;
        if (player.advance(model, frame))
            player.begin(model, model.after(player.leg, std::nullopt, GameModel::Mover::Player));
    }
    return std::nullopt;
}

} // namespace mazewright
