find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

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
    foreach(name IN LISTS ARGN)
        target_sources(${target} PRIVATE ${folder}/${name}_test.cpp)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

add_executable(core-tests core/main.cpp core/arbitrary.cpp)
mazewright_add_suites(core-tests core corpus edit format game generate level maze player solve)
target_link_libraries(core-tests PRIVATE rapidcheck)
target_precompile_headers(core-tests PRIVATE <QTest> <rapidcheck.h> <filesystem>)
set_tests_properties(core/corpus PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: .*initTestCase")

if(MAZEWRIGHT_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    add_executable(fuzz-readers EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp)
    target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
    target_compile_options(mazewright_core PRIVATE -fsanitize=fuzzer-no-link)
else()
    # Only compiled, so that it keeps up with the code.
    add_library(fuzz-readers OBJECT fuzz/fuzz_readers.cpp)
endif()
mazewright_defaults(fuzz-readers)
target_link_libraries(fuzz-readers PRIVATE Mazewright::core)
