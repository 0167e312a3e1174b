file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mazewright-cli ${sources})
mazewright_defaults(mazewright-cli)
mazewright_unity_by_folder(mazewright-cli)
mazewright_optimise_lightly(mazewright-cli)
mazewright_describe_program(mazewright-cli "Mazewright command line")
find_package(Threads REQUIRED)
target_link_libraries(mazewright-cli PRIVATE mazewright_headless CLI11::CLI11 nlohmann_json::nlohmann_json
    Threads::Threads)

add_executable(mazewright WIN32 MACOSX_BUNDLE main.cpp)
mazewright_defaults(mazewright)
mazewright_describe_program(mazewright Mazewright)
target_link_libraries(mazewright PRIVATE mazewright_ui)
