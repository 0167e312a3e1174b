# Installs the build, then builds and runs the example in docs/command-line.md against it.

file(REMOVE_RECURSE ${WORK})
file(READ ${SOURCE}/docs/command-line.md page)
foreach(block IN ITEMS cmake:CMakeLists.txt cpp:main.cpp output:expected.txt)
    string(REGEX MATCH "(.*):(.*)" block ${block})
    set(file ${CMAKE_MATCH_2})
    if(NOT page MATCHES "```${CMAKE_MATCH_1}\n([^`]*)```")
        message(FATAL_ERROR "The page has no ${block} block.")
    endif()
    file(WRITE ${WORK}/${file} "${CMAKE_MATCH_1}")
endforeach()

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)
run(${CMAKE_COMMAND} -S . -B build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN} -DCMAKE_STAGING_PREFIX=${WORK}/prefix
    -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli)
run(${CMAKE_COMMAND} --build build)
file(COPY_FILE ${SOURCE}/resources/samples/first-level.txt ${WORK}/first-level.txt)
run(${EMULATOR} ${WORK}/build/game${SUFFIX})

file(READ ${WORK}/expected.txt expected)
if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "The example printed:\n${printed}")
endif()
