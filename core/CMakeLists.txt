file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mazewright_core STATIC ${sources})
add_library(Mazewright::core ALIAS mazewright_core)
mazewright_defaults(mazewright_core)
target_compile_features(mazewright_core PUBLIC cxx_std_20)
target_include_directories(mazewright_core PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Only its headers, so that the installed library depends on nothing.
find_path(UTFCPP_FOLDER utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(mazewright_core SYSTEM PRIVATE ${UTFCPP_FOLDER})
set_target_properties(mazewright_core PROPERTIES OUTPUT_NAME mazewright EXPORT_NAME core)

mazewright_unity_by_folder(mazewright_core)
if(MAZEWRIGHT_UNITY)
    target_precompile_headers(mazewright_core PRIVATE <algorithm> <deque> <filesystem> <functional> <map> <set>
        <span> <sstream> <variant>)
endif()
