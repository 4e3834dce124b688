find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(nanoflann CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(ramify_core STATIC
    graph/edits.cpp
    graph/graph.cpp
    graph/junction_view.cpp
    graph/measures.cpp
    graph/topology.cpp
    rules/projector.cpp
    rules/rule_set.cpp
    rules/violations.cpp
    io/files.cpp
    io/graph_file.cpp
    io/graphml_reader.cpp
    io/graphml_writer.cpp
    io/rule_file.cpp
    sampling/trajectory.cpp
)
target_include_directories(ramify_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(ramify_core PUBLIC RAMIFY_VERSION="${PROJECT_VERSION}")
target_link_libraries(ramify_core
    PUBLIC Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE nanoflann::nanoflann pugixml::pugixml)
