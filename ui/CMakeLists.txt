set(qt_strictness QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# The system, painting and file output, which the command line shares with the window. No widgets.
file(GLOB headless_sources CONFIGURE_DEPENDS system/*.cpp python/*.cpp paint/*.cpp output/*.cpp import/*.cpp
    book/*.cpp classroom/*.cpp web/*.cpp)
add_library(mazewright_headless STATIC ${headless_sources})
mazewright_defaults(mazewright_headless)
target_compile_definitions(mazewright_headless PRIVATE ${qt_strictness} PUBLIC MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
find_package(Threads REQUIRED)
target_link_libraries(mazewright_headless PUBLIC Mazewright::core Qt6::Gui
    PRIVATE Qt6::Svg GEOS::geos_c GIF::GIF Threads::Threads)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${headless_sources})
add_library(mazewright_ui STATIC ${sources} document/preferences.h)
mazewright_defaults(mazewright_ui)
set_target_properties(mazewright_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(mazewright_ui PRIVATE ${qt_strictness})
target_link_libraries(mazewright_ui PUBLIC mazewright_headless Qt6::Widgets
    PRIVATE Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(mazewright_ui PRIVATE <QApplication> <QComboBox> <QDialog> <QMenu> <QPainter> <QTimer>
    <deque> <filesystem> <set> <span>)

mazewright_unity_by_folder(mazewright_headless)
mazewright_unity_by_folder(mazewright_ui)
mazewright_optimise_lightly(mazewright_ui)
