find_package(CLI11 CONFIG REQUIRED)

add_executable(ramify
    main.cpp
    cli/amend.cpp
    cli/batch.cpp
    cli/check.cpp
    cli/console.cpp
    cli/evaluate.cpp
    cli/generate.cpp
    cli/info.cpp
    cli/train.cpp
)
target_link_libraries(ramify PRIVATE ramify_core CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1) # CLI11 is slow to optimise.
add_dependencies(programs ramify)
