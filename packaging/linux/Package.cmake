# The programs in the system's own folders, and the .deb of that.

set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/mazewright)
# So that they find a Qt that is not on the system's library path.
set_target_properties(mazewright mazewright-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS mazewright mazewright-cli)
install(DIRECTORY resources/samples DESTINATION ${data}/mazewright)
install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(FILES resources/icons/mazewright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES packaging/linux/mazewright.desktop DESTINATION ${data}/applications)
install(FILES packaging/linux/local.mazewright.Mazewright.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/linux/mazewright-mime.xml DESTINATION ${data}/mime/packages RENAME mazewright.xml)
install(FILES packaging/linux/mazewright.1 packaging/linux/mazewright-cli.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# A .deb must name a maintainer with an address. By default that is whoever builds it.
execute_process(COMMAND git config user.name WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE builder_name OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
execute_process(COMMAND git config user.email WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE builder_address OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
elseif(builder_name AND builder_address)
    set(CPACK_PACKAGE_CONTACT "${builder_name} <${builder_address}>")
else()
    set(CPACK_PACKAGE_CONTACT "The Mazewright contributors <unknown@mazewright.invalid>")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw mazes by hand and print them, step through the algorithms that
generate and solve them, and export levels for the pacmancode tutorial game.
Includes a command line and a C++ library.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme, qt6-translations-l10n")
# For a student's Maze.py, and for the tutorial game.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, python3-pygame, python3-numpy")
