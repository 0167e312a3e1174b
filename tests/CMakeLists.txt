find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# MSYS2 and Homebrew have no package of it, so there the property suites report a skip.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(rapidcheck REQUIRED)
else()
    find_package(rapidcheck QUIET)
endif()

# In seconds, for each suite: some ten times what the slowest takes, so that only one that hangs meets it.
set(time_limit 600)
if(MAZEWRIGHT_SANITIZE OR CMAKE_CROSSCOMPILING)
    set(time_limit 1800)
endif()

add_library(test_support STATIC support/suite.cpp)
mazewright_defaults(test_support)
target_compile_definitions(test_support PUBLIC MAZEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC Mazewright::core Qt6::Test)

# A program of the suites FOLDER/name_test.cpp, each of which is the test FOLDER/name.
function(mazewright_add_suites target folder)
    mazewright_defaults(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test_support)
    # Tests compile much faster unoptimised, and what they test is optimised all the same.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" name ${suite})
        file(STRINGS ${suite} has_properties REGEX "tests/core/arbitrary.h")
        if(has_properties AND NOT rapidcheck_FOUND)
            add_test(NAME ${folder}/${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIP : initTestCase needs RapidCheck")
        else()
            target_sources(${target} PRIVATE ${suite})
            add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        endif()
        set_tests_properties(${folder}/${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]*initTestCase"
            TIMEOUT ${time_limit})
    endforeach()
    mazewright_unity_by_folder(${target})
endfunction()

add_executable(core-tests core/main.cpp)
if(rapidcheck_FOUND)
    target_sources(core-tests PRIVATE core/arbitrary.cpp core/expected_readings.cpp)
    target_link_libraries(core-tests PRIVATE rapidcheck)
    target_precompile_headers(core-tests PRIVATE <QTest> <rapidcheck.h> <filesystem>)
endif()
mazewright_add_suites(core-tests core)

foreach(fuzzed IN ITEMS readers pictures)
    if(MAZEWRIGHT_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        add_executable(fuzz-${fuzzed} EXCLUDE_FROM_ALL fuzz/fuzz_${fuzzed}.cpp)
        target_link_options(fuzz-${fuzzed} PRIVATE -fsanitize=fuzzer)
        target_compile_options(mazewright_core PRIVATE -fsanitize=fuzzer-no-link)
    else()
        # Only compiled, so that it keeps up with the code.
        add_library(fuzz-${fuzzed} OBJECT fuzz/fuzz_${fuzzed}.cpp)
    endif()
    mazewright_defaults(fuzz-${fuzzed})
    target_link_libraries(fuzz-${fuzzed} PRIVATE Mazewright::core)
endforeach()

if(NOT MAZEWRIGHT_PROGRAMS)
    return()
endif()

if(NOT MAZEWRIGHT_SANITIZE)
    add_test(NAME library/installed COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed -DGENERATOR=${CMAKE_GENERATOR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DTOOLCHAIN=${CMAKE_TOOLCHAIN_FILE}
        -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR} -DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/library/check_installed.cmake)
    set_tests_properties(library/installed PROPERTIES TIMEOUT ${time_limit})
endif()

add_executable(ui-tests ui/main.cpp ui/window_fixture.cpp app/browser.cpp app/game_layouts.cpp
    app/program_fixture.cpp)
mazewright_add_suites(ui-tests ui)
mazewright_add_suites(ui-tests app)
target_link_libraries(ui-tests PRIVATE mazewright_ui Qt6::PrintSupport)
target_precompile_headers(ui-tests PRIVATE <QApplication> <QComboBox> <QMainWindow> <QTest> <filesystem>)
add_dependencies(ui-tests mazewright mazewright-cli)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME app/include_order COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/include_order_test.sh)
    set_tests_properties(app/include_order PROPERTIES TIMEOUT ${time_limit})
endif()
find_program(DPKG dpkg)
if(DPKG)
    add_test(NAME app/dev COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/dev_test.sh)
    set_tests_properties(app/dev PROPERTIES TIMEOUT ${time_limit})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(benchmark bench/hold_bench.cpp bench/main.cpp bench/measure.cpp bench/window_bench.cpp)
    mazewright_defaults(benchmark)
    target_link_libraries(benchmark PRIVATE mazewright_ui Qt6::Test)
endif()
