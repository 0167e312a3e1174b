add_executable(mazewright-cli
    cli/asking.cpp
    cli/command_line.cpp
    cli/console.cpp
    cli/main.cpp
    cli/making.cpp
)
mazewright_defaults(mazewright-cli)
mazewright_unity_by_folder(mazewright-cli)
mazewright_optimise_lightly(mazewright-cli)
find_package(Threads REQUIRED)
target_link_libraries(mazewright-cli PRIVATE mazewright_headless CLI11::CLI11 Threads::Threads)

add_executable(mazewright WIN32 MACOSX_BUNDLE main.cpp)
mazewright_defaults(mazewright)
target_link_libraries(mazewright PRIVATE mazewright_ui)
