set(qt_strictness QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Painting and file output, which the command line shares with the window. No widgets.
add_library(mazewright_headless STATIC
    output/device_saving.cpp
    output/gif_export.cpp
    output/mask.cpp
    output/qt_text.cpp
    output/render.cpp
    output/step_table.cpp
    paint/level_painter.cpp
    paint/marker_painter.cpp
    paint/maze_painter.cpp
    paint/picture.cpp
    paint/pixel_painter.cpp
    paint/run_painter.cpp
    paint/shapes.cpp
    paint/theme.cpp
)
mazewright_defaults(mazewright_headless)
target_compile_definitions(mazewright_headless PRIVATE ${qt_strictness} PUBLIC MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazewright_headless PUBLIC Mazewright::core Qt6::Gui PRIVATE Qt6::Svg GIF::GIF)

add_library(mazewright_ui STATIC
    actions/clipboard.cpp
    actions/commands.cpp
    actions/document_files.cpp
    actions/edit_menu.cpp
    actions/exports.cpp
    actions/file_menu.cpp
    actions/file_watcher.cpp
    actions/help_menu.cpp
    actions/maze_menu.cpp
    actions/runs.cpp
    actions/tools_menu.cpp
    actions/view_menu.cpp
    actions/watch_menu.cpp
    canvas/board_scene.cpp
    canvas/canvas.cpp
    canvas/input.cpp
    dialogs/form_dialog.cpp
    dialogs/game_export_dialog.cpp
    dialogs/help.cpp
    dialogs/import_dialog.cpp
    dialogs/picture_dialog.cpp
    dialogs/print_dialog.cpp
    dialogs/questions.cpp
    dialogs/shape_dialog.cpp
    dialogs/size_dialogs.cpp
    dialogs/text_export_dialog.cpp
    document/analyst.cpp
    document/autosave_file.cpp
    document/document.cpp
    document/file_stamp.cpp
    document/jobs.cpp
    document/level_bytes.cpp
    document/playback.cpp
    document/preferences.h
    document/prepared_file.cpp
    document/watch.cpp
    panels/algorithm_panels.cpp
    panels/design_preview.cpp
    panels/game_preview_panel.cpp
    panels/hint_bar.cpp
    panels/player_bar.cpp
    panels/problems_panel.cpp
    panels/stack_panel.cpp
    panels/status_strip.cpp
    panels/steps_panel.cpp
    panels/timeline.cpp
    panels/widgets.cpp
    tools/marker_tool.cpp
    tools/stroke_tools.cpp
    tools/tool.cpp
    window/appearance.cpp
    window/application.cpp
    window/editor.cpp
    window/furniture.cpp
    window/main_window.cpp
    window/recovery.cpp
    window/workspace.cpp
)
mazewright_defaults(mazewright_ui)
set_target_properties(mazewright_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(mazewright_ui PRIVATE ${qt_strictness})
target_link_libraries(mazewright_ui PUBLIC mazewright_headless Qt6::Widgets
    PRIVATE Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(mazewright_ui PRIVATE <QApplication> <QComboBox> <QDialog> <QMenu> <QPainter> <QTimer>
    <deque> <filesystem> <set> <span>)

mazewright_registry(mazewright_ui TYPE ToolEntry FUNCTION tools HEADER ui/tools/tool.h
    FOLDER tools ENTRIES
    wall_tool
    path_tool
    solid_tool
    lock_tool
    pellet_tool
    power_tool
    empty_tool
    symbol_tool
    house_tool
    select_tool
    start_tool
    goal_tool
    portal_tool
    walk_tool
)

mazewright_unity_by_folder(mazewright_headless)
mazewright_unity_by_folder(mazewright_ui)
mazewright_optimise_lightly(mazewright_ui)
