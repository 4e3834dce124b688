# These need no Qt. They lie beside `ramify`, whose models and modules they use.
foreach(name command_benchmark compare_devices)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checks)
    target_link_libraries(${name} PRIVATE ramify_core)
    add_dependencies(${name} programs)
endforeach()
target_compile_definitions(command_benchmark PRIVATE RAMIFY_DATA="${RAMIFY_DATA}")
