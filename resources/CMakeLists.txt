file(GLOB built_in RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS gallery/*.png icons/*.svg samples/*)
qt_add_resources(mazewright_ui built_in PREFIX / FILES ${built_in})

file(GLOB without_window RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS pictures/*.svg scripts/*.py
    scripts/marking/*.py shapes/*.svg web/*.css web/*.html web/*.js)
qt_add_resources(mazewright_headless without_window PREFIX / FILES ${without_window})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(mazewright_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# English plurals. Debian has lrelease apart from the large package that CMake knows it by.
find_program(LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} REQUIRED)
set(plurals ${CMAKE_CURRENT_BINARY_DIR}/mazewright_en.qm)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mazewright_en.ts)
execute_process(COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/mazewright_en.ts -qm ${plurals}
    COMMAND_ERROR_IS_FATAL ANY)
qt_add_resources(mazewright_ui plurals PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${plurals})
