find_package(Qt6 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ramify_ui STATIC ${sources})
set_target_properties(ramify_ui PROPERTIES AUTOMOC ON)

target_precompile_headers(ramify_ui PRIVATE ${window_headers})
target_link_libraries(ramify_ui PUBLIC ramify_core Qt6::Widgets PRIVATE Qt6::Svg Qt6::3DCore Qt6::3DRender)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/shaders/*)
qt_add_resources(ramify_ui ramify_resources PREFIX / BASE ${resources} FILES ${embedded})

add_executable(ramify-gui ${PROJECT_SOURCE_DIR}/app/gui_main.cpp)
target_link_libraries(ramify-gui PRIVATE ramify_ui)
add_dependencies(programs ramify-gui)
