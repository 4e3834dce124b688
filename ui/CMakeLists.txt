find_package(Qt6 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender 3DExtras)

add_library(ramify_ui STATIC
    document/commands.cpp
    document/document.cpp
    document/playback.cpp
    document/replay.cpp
    jobs/best_setup.cpp
    jobs/jobs.cpp
    jobs/worker.cpp
    menus/edit_menu.cpp
    menus/file_menu.cpp
    menus/view_menu.cpp
    panels/banner.cpp
    panels/inspector_panel.cpp
    panels/model_panel.cpp
    panels/omega_model.cpp
    panels/omega_table.cpp
    panels/problems_panel.cpp
    panels/rules_panel.cpp
    panels/timeline_panel.cpp
    panels/timeline_track.cpp
    viewport/camera.cpp
    viewport/canvas.cpp
    viewport/label_colors.cpp
    viewport/legend.cpp
    viewport/orientation_marker.cpp
    viewport/picking.cpp
    viewport/scene.cpp
    viewport/viewport.cpp
    main_window.cpp
    theme.cpp
    widgets.cpp
)
set_target_properties(ramify_ui PROPERTIES AUTOMOC ON)
# With native half floats, a header of Qt 6.7 defines a constant that GCC 15 emits in every object file.
target_compile_options(ramify_ui PUBLIC -U__FLT16_MAX__)
target_link_libraries(ramify_ui PUBLIC ramify_core Qt6::Widgets Qt6::3DExtras PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/shaders/*)
qt_add_resources(ramify_ui ramify_resources PREFIX / BASE ${resources} FILES ${embedded})

add_executable(ramify-gui ${PROJECT_SOURCE_DIR}/app/gui_main.cpp)
target_link_libraries(ramify-gui PRIVATE ramify_ui)
add_dependencies(programs ramify-gui)
