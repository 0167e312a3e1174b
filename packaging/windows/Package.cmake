# The programs in one folder with every library that they need, and an installer and a zip of that.

include(packaging/SelfContained.cmake)

install(TARGETS mazewright mazewright-cli DESTINATION .)
install(FILES packaging/windows/qt.conf DESTINATION .)
mazewright_install_documents(.)

# The style is "windowsvista" up to Qt 6.6, and "modernwindows" after it.
set(plugin_folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
file(GLOB style RELATIVE ${plugin_folder} ${plugin_folder}/styles/q*windows*style.dll)
set(plugins platforms/qwindows.dll ${style} iconengines/qsvgicon.dll imageformats/qgif.dll
    imageformats/qjpeg.dll imageformats/qsvg.dll)
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${plugin_folder}/${plugin} DESTINATION plugins/${kind})
endforeach()
list(TRANSFORM plugins PREPEND ${plugin_folder}/)
file(GLOB translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_*.qm)
install(FILES ${translations} DESTINATION translations)

# windeployqt would leave out the libraries that MSYS2's Qt itself needs, and does not run in a cross build.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(library_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
configure_file(packaging/windows/Libraries.cmake.in Libraries.cmake.in @ONLY)
file(GENERATE OUTPUT Libraries-$<CONFIG>.cmake INPUT ${PROJECT_BINARY_DIR}/Libraries.cmake.in)
install(SCRIPT ${PROJECT_BINARY_DIR}/Libraries-$<CONFIG>.cmake)
if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME Mazewright-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
# CPack finds NSIS.template.in there. Its own installs for all users, which takes an administrator.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(icon ${CMAKE_CURRENT_LIST_DIR}/mazewright.ico)
cmake_path(NATIVE_PATH icon CPACK_NSIS_MUI_ICON)
set(CPACK_VERBATIM_VARIABLES ON)
