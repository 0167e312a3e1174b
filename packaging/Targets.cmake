# Helpers for the project's own targets.

# Strict warnings, and includes written from the top of the tree.
function(mazewright_defaults target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
    endif()
    # A folder compiled as one unit has more sections than Windows' usual object file can hold.
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /bigobj $<$<BOOL:${MAZEWRIGHT_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            # Leaving a member of an aggregate to its default is the point of designated initialisers.
            -Wno-missing-field-initializers
            # GCC 12 sees overlaps in std::string's operator+ that are not there (GCC bug 105329).
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
            $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
    endif()
endfunction()

# Compiles each folder of a target as one unit, since most of a file's cost is its headers. The files in
# MAZEWRIGHT_EDITED stay apart, so that the next change to one of them compiles that file alone.
function(mazewright_unity_by_folder target)
    if(NOT MAZEWRIGHT_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(NOT name IN_LIST MAZEWRIGHT_EDITED)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# For code that waits on the user or on Qt. Optimising it fully would double its build, and speed up nothing.
function(mazewright_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
endfunction()

# Gives a program the icon, name and version by which Windows or macOS shows it.
function(mazewright_describe_program target title)
    get_target_property(is_bundle ${target} MACOSX_BUNDLE)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        # The manifest is among those resources.
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    elseif(APPLE AND is_bundle)
        set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/mazewright.icns)
        target_sources(${target} PRIVATE ${icon})
        set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
        set_target_properties(${target} PROPERTIES OUTPUT_NAME ${title}
            MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in
            MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    endif()
endfunction()
