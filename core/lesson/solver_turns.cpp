#include "core/lesson/solver_turns.h"

#include "core/model/words.h"
#include "core/solve/run_notes.h"

namespace mazewright {
namespace {

std::uint32_t totalAt(const RunNotes& notes, Cell room)
{
    const Score score = notes.scoreAt(room).value_or(Score{});
    return score.cost + score.rest;
}

} // namespace

std::vector<Cell> roomsDueNext(const Player& player)
{
    Player next = player;
    next.seek(player.step() + 1);
    if (next.step() == player.step() || next.lastStep().kind->role != StepRole::Choice)
        return {};
    std::vector<Cell> due{next.current()};
    const auto add = [&due](Cell room) {
        if (room != due.front())
            due.push_back(room);
    };
    if (player.algorithm().workingSet == WorkingSet::Stack) {
        for (const Side side : next.candidates())
            add(player.tiling().across(player.current(), side));
    } else if (player.algorithm().idea == Idea::Scores && !player.recording().scores.empty()) {
        const RunNotes notes(player);
        for (std::size_t position = 0; position < player.depth(); ++position) {
            if (totalAt(notes, player.entry(position)) == totalAt(notes, next.current()))
                add(player.entry(position));
        }
    }
    return due;
}

std::string whyNotDue(const Player& player, Cell room)
{
    const WorkingSet kind = player.algorithm().workingSet;
    if (kind == WorkingSet::Stack && player.depth() > 0 && room == player.entry(player.depth() - 1))
        return concat("No pop yet: ", player.current(), " still has an unseen neighbour.");
    if ((static_cast<unsigned>(player.state().marks[room]) & RunMark::visited) != 0)
        return concat(room, " has been visited already.");
    if (kind == WorkingSet::Stack)
        return concat("No passage leads from the current room, ", player.current(), ", to ", room, ".");
    if (!player.positionOf(room))
        return concat(room, " has not been seen yet, so it is not in the ",
                      kind == WorkingSet::Queue ? "queue." : "frontier.");
    if (kind == WorkingSet::Queue)
        return concat(room,
                      " is in the queue, but another room has waited longer. Neighbours join it clockwise.");
    return concat(room, " has a cost + estimate of ", totalAt(RunNotes(player), room),
                  ", and another room has less.");
}

std::vector<Cell> roomsTakenSoFar(const Player& player)
{
    std::vector<Cell> taken;
    for (Player replay(player.sharedRecording()); replay.step() < player.step();) {
        replay.advance();
        if (replay.lastStep().kind->role == StepRole::Choice)
            taken.push_back(replay.current());
    }
    return taken;
}

} // namespace mazewright
