file(GLOB built_in RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS icons/*.svg samples/*)
qt_add_resources(mazewright_ui built_in PREFIX / FILES ${built_in})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(mazewright_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
