find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(nanoflann CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(Qhull CONFIG REQUIRED)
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
    io/safetensors.cpp
    io/swc.cpp
    model/anatomy.cpp
    model/anchors.cpp
    model/candidates.cpp
    model/coordinate_features.cpp
    model/cpu/cpu_networks.cpp
    model/cpu/kernels.cpp
    model/denoiser.cpp
    model/edge_features.cpp
    model/forest.cpp
    model/model_file.cpp
    model/skeleton.cpp
    model/torch_module.cpp
    model/weights.cpp
    sampling/complete.cpp
    sampling/coordinates.cpp
    sampling/edge_diffusion.cpp
    sampling/generate.cpp
    sampling/join.cpp
    sampling/label.cpp
    sampling/linker.cpp
    sampling/mismatch.cpp
    sampling/regraft.cpp
    sampling/roles.cpp
    sampling/trajectory.cpp
    sampling/uniform_diffusion.cpp
    training/augmentation.cpp
    training/checkpoint.cpp
    training/damage.cpp
    training/data_set.cpp
    training/edge_example.cpp
    training/examples.cpp
    training/tight_scan.cpp
    training/trainer.cpp
    evaluation/completion_score.cpp
    evaluation/divergence.cpp
    evaluation/evaluate.cpp
    evaluation/html_report.cpp
    evaluation/realism.cpp
)
target_include_directories(ramify_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(ramify_core PUBLIC RAMIFY_VERSION="${PROJECT_VERSION}")
target_link_libraries(ramify_core
    PUBLIC Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE hwy::hwy nanoflann::nanoflann pugixml::pugixml Qhull::qhull_r ${CMAKE_DL_LIBS})

# LibTorch, as a module that is loaded on first use. Its own CMake package is passed over because that of a
# CUDA build demands the CUDA toolkit, which nothing here needs.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
add_library(ramify_torch MODULE model/torch/module.cpp)
target_include_directories(ramify_torch PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(ramify_torch SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
target_link_options(ramify_torch PRIVATE LINKER:--no-as-needed) # libtorch is there only to load the CUDA part.
foreach(name torch torch_cpu c10)
    find_library(TORCH_LIBRARY_${name} ${name} REQUIRED)
    target_link_libraries(ramify_torch PRIVATE ${TORCH_LIBRARY_${name}})
endforeach()
add_dependencies(ramify_core ramify_torch)

cmake_path(GET TORCH_LIBRARY_torch PARENT_PATH torch_folder)
find_library(TORCH_LIBRARY_cuda torch_cuda PATHS ${torch_folder} NO_DEFAULT_PATH)
set_source_files_properties(model/torch_module.cpp PROPERTIES
    COMPILE_DEFINITIONS RAMIFY_HAS_CUDA=$<BOOL:${TORCH_LIBRARY_cuda}>)
