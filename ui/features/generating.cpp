#include "ui/features/generating.h"

#include "core/game/maze_to_game.h"
#include "core/generate/weaving.h"
#include "core/model/random.h"

namespace mazewright {

Generating::Generating(Editor& editor)
{
    const Maze* maze = editor.document().maze();
    if (maze == nullptr)
        return;
    const Origin origin =
        isGameMaze(*maze) ? Origin{.braid = 1, .mirroredLeftRight = true} : maze->origin().value_or(Origin{});
    editor.setMirror(Mirror{origin.mirroredLeftRight, origin.mirroredTopBottom}.on(maze->tiling()));
    braid = origin.braid;
    bridges = maze->origin() ? origin.bridges : shareOfLooseBridges(*maze);
    halls = maze->hallsWanted();
    difficulty = difficultyNamed(origin.difficulty);
}

const Generator& generatorOf(const Editor& editor)
{
    const Preferences& preferences = editor.preferences();
    const Maze* maze = editor.document().maze();
    const bool hasChosen = preferences->generator != generators().front() || !preferences->growsDecoys;
    // The locks of a game's maze are its ghost house and tunnels, and no route.
    return hasChosen || maze == nullptr || isGameMaze(*maze) ? *preferences->generator
                                                             : usualGeneratorFor(*maze);
}

GenerateOptions generateOptionsOf(const Editor& editor)
{
    const auto& own = editor.attached<Generating>();
    return {.generator = &generatorOf(editor),
            .seed = editor.preferences()->seed.value_or(freshSeed()),
            .braid = own.braid,
            .area = editor.document().selection(),
            .mirror = editor.mirror(),
            .difficulty = own.difficulty,
            .bridges = hasSquareRooms(editor.document().design()) ? own.bridges : 0,
            .halls = hasSquareRooms(editor.document().design()) ? own.halls : 0};
}

} // namespace mazewright
