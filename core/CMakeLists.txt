file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mazewright_core STATIC ${sources})
add_library(Mazewright::core ALIAS mazewright_core)
mazewright_defaults(mazewright_core)
target_compile_features(mazewright_core PUBLIC cxx_std_20)
# On ARM, compilers fuse a multiplication with an addition. That rounds differently, and could change a seed's maze.
target_compile_options(mazewright_core PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
target_include_directories(mazewright_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Only its headers, so that the installed library depends on nothing.
find_path(UTFCPP_FOLDER utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(mazewright_core SYSTEM PRIVATE ${UTFCPP_FOLDER})

# The built-in legends, each as a string. Core has no Qt resources to keep them in.
file(GLOB legends CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/legends/*.legend)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${legends})
foreach(legend IN LISTS legends)
    file(READ ${legend} text)
    string(APPEND legend_texts "R\"legend(${text})legend\",\n")
endforeach()
file(CONFIGURE OUTPUT built_in_legends.inc CONTENT "@legend_texts@" @ONLY)
target_include_directories(mazewright_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set_target_properties(mazewright_core PROPERTIES OUTPUT_NAME mazewright EXPORT_NAME core)

mazewright_unity_by_folder(mazewright_core)
if(MAZEWRIGHT_UNITY)
    target_precompile_headers(mazewright_core PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <set>
        <span> <sstream> <variant>)
endif()
