find_package(CLI11 CONFIG REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ramify main.cpp ${commands})
target_link_libraries(ramify PRIVATE ramify_core CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1) # CLI11 is slow to optimise.
add_dependencies(programs ramify)
