add_library(mazewright_core STATIC
    check/analysis.cpp
    check/corridor_checks.cpp
    check/game_checks.cpp
    check/maze_checks.cpp
    check/problem.cpp
    edit/dead_ends.cpp
    edit/drawing.cpp
    edit/floating.cpp
    edit/patch.cpp
    edit/repair.cpp
    edit/shape.cpp
    edit/stroke.cpp
    edit/transform.cpp
    format/block_symbols.cpp
    format/caveats.cpp
    format/fields.cpp
    format/line_picture.cpp
    format/reading.cpp
    format/rotation_file.cpp
    format/saving.cpp
    format/source.cpp
    format/tile_reading.cpp
    format/tile_writing.cpp
    format/writing.cpp
    game/game_export.cpp
    game/game_setup.cpp
    game/ghost_traps.cpp
    game/maze_to_game.cpp
    generate/constraints.cpp
    generate/generator.cpp
    generate/run_length.cpp
    generate/site.cpp
    level/conversion.cpp
    level/house.cpp
    level/node_graph.cpp
    level/painting.cpp
    level/tunnels.cpp
    level/wall_art.cpp
    model/board.cpp
    model/large_pages.cpp
    model/level.cpp
    model/maze.cpp
    model/random.cpp
    model/words.cpp
    run/player.cpp
    run/recording.cpp
    run/tape_writer.cpp
    solve/network.cpp
    solve/route.cpp
    solve/search.cpp
    solve/survey.cpp
    solve/walker.cpp
    text/symbol_grid.cpp
    text/text.cpp
)
add_library(Mazewright::core ALIAS mazewright_core)
mazewright_defaults(mazewright_core)
target_compile_features(mazewright_core PUBLIC cxx_std_20)
target_include_directories(mazewright_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(mazewright_core PROPERTIES OUTPUT_NAME mazewright EXPORT_NAME core)

mazewright_registry(mazewright_core TYPE Generator FUNCTION generators HEADER core/generate/generator.h
    FOLDER generate ENTRIES
    backtracker
    hunt_and_kill
    growing_tree
    prim
    kruskal
    wilson
    aldous_broder
    eller
    sidewinder
    binary_tree
    division
)

mazewright_registry(mazewright_core TYPE Solver FUNCTION solvers HEADER core/solve/solver.h
    FOLDER solve ENTRIES
    bfs
    dfs
    astar
    wall_follower
    dead_end_fill
)

# A file is read by the first format that recognises it, so the strictest come first.
mazewright_registry(mazewright_core TYPE Format FUNCTION formats HEADER core/format/format.h
    FOLDER format ENTRIES
    maze_file
    movingai
    line_art
    micromouse
    box
    underscore
    num
    pacman
    berkeley
    csv
    blocks
    tmx
)

mazewright_unity_by_folder(mazewright_core)
if(MAZEWRIGHT_UNITY)
    target_precompile_headers(mazewright_core PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <set>
        <span> <sstream> <variant>)
endif()
