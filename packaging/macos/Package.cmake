# Mazewright.app with Qt and the command line inside it, and a disk image of that.

include(packaging/SelfContained.cmake)

install(TARGETS mazewright BUNDLE DESTINATION .)
install(TARGETS mazewright-cli DESTINATION Mazewright.app/Contents/MacOS)
mazewright_install_documents(Mazewright.app/Contents/Resources)

# macdeployqt changes the files, and Apple's processors run none whose signature is out of date. Signing with
# "-" needs no certificate.
install(CODE "set(qt_libraries \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}\")")
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Mazewright.app")
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${bundle}"
        "-executable=${bundle}/Contents/MacOS/mazewright-cli" "-libpath=${qt_libraries}"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Mazewright-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Mazewright)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
