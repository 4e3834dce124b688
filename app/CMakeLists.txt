find_package(CLI11 CONFIG REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ramify main.cpp ${commands})
target_link_libraries(ramify PRIVATE ramify_core CLI11::CLI11)
target_compile_options(ramify PRIVATE -O1) # CLI11 is slow to optimise, and the work is in core.
target_precompile_headers(ramify PRIVATE ${common_headers})
add_dependencies(programs ramify)
