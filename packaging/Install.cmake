# What `cmake --install` installs, and what CPack makes of it.

include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Mazewright)
install(TARGETS mazewright_core EXPORT Mazewright)
install(DIRECTORY core/include/mazewright TYPE INCLUDE)
install(EXPORT Mazewright NAMESPACE Mazewright:: FILE MazewrightConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(MazewrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/MazewrightConfigVersion.cmake DESTINATION ${package_folder})

if(NOT MAZEWRIGHT_PROGRAMS)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze designer, algorithm viewer and game level exporter")
if(WIN32)
    include(packaging/windows/Package.cmake)
elseif(APPLE)
    include(packaging/macos/Package.cmake)
else()
    include(packaging/linux/Package.cmake)
endif()

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME mazewright-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/[.]cache/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
include(CPack)
