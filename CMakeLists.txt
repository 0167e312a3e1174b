cmake_minimum_required(VERSION 3.22)
project(Mazewright VERSION 1.0.0 DESCRIPTION "Draw mazes, watch them being carved, and export game levels"
        LANGUAGES CXX)

option(MAZEWRIGHT_PROGRAMS "Build the two programs, which need Qt; off builds only the library" ON)
option(MAZEWRIGHT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MAZEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(MAZEWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZEWRIGHT_UNITY "Compile each folder as one unit" ON)
set(MAZEWRIGHT_EDITED "" CACHE STRING "Sources to compile on their own all the same, from the top of the tree")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MAZEWRIGHT_SANITIZE)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(WIN32)
    enable_language(RC)
endif()

include(GNUInstallDirs)
include(packaging/Targets.cmake)

add_subdirectory(core)

if(MAZEWRIGHT_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui PrintSupport Svg Widgets)
    find_package(CLI11 REQUIRED)
    find_package(GEOS 3.11 REQUIRED)
    find_package(GIF 5 REQUIRED)
    find_package(nlohmann_json 3 REQUIRED)
    add_subdirectory(ui)
    add_subdirectory(resources)
    add_subdirectory(app)
endif()

if(MAZEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(packaging/Install.cmake)
