include(dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "/(torch|vtk)/") # These are modules of their own.
add_library(ramify_core STATIC ${sources})
target_include_directories(ramify_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_precompile_headers(ramify_core PRIVATE ${common_headers})
target_compile_features(ramify_core PUBLIC cxx_std_20)
target_compile_definitions(ramify_core PUBLIC RAMIFY_VERSION="${PROJECT_VERSION}")
target_link_libraries(ramify_core
    PUBLIC Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE hwy::hwy nanoflann::nanoflann pugixml::pugixml Qhull::qhull_r ZLIB::ZLIB ${CMAKE_DL_LIBS})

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
add_dependencies(programs ramify_torch)

cmake_path(GET TORCH_LIBRARY_torch PARENT_PATH torch_folder)
find_library(TORCH_LIBRARY_cuda torch_cuda PATHS ${torch_folder} NO_DEFAULT_PATH)
set_source_files_properties(model/torch_module.cpp PROPERTIES
    COMPILE_DEFINITIONS RAMIFY_HAS_CUDA=$<BOOL:${TORCH_LIBRARY_cuda}>)

# VTK, as another such module, which is left out where VTK is not installed. Its own CMake package is passed over
# because it demands the packages of all its parts.
option(RAMIFY_VTK "Read and write .vtp and .vtk files, if VTK is installed" ON)
set(vtk_versions 9.6 9.5 9.4 9.3 9.2 9.1)
list(TRANSFORM vtk_versions PREPEND vtk- OUTPUT_VARIABLE vtk_folders)
find_path(VTK_INCLUDE_DIR vtkPolyData.h PATH_SUFFIXES ${vtk_folders} vtk)
if(RAMIFY_VTK AND VTK_INCLUDE_DIR)
    add_library(ramify_vtk MODULE io/vtk/arrays.cpp io/vtk/module.cpp io/limits.cpp io/text.cpp)
    target_include_directories(ramify_vtk PRIVATE ${PROJECT_SOURCE_DIR})
    target_include_directories(ramify_vtk SYSTEM PRIVATE ${VTK_INCLUDE_DIR})
    target_link_libraries(ramify_vtk PRIVATE Boost::headers)
    string(REGEX MATCH "-[0-9.]+$" vtk_suffix ${VTK_INCLUDE_DIR})
    foreach(name IOXML IOLegacy CommonDataModel CommonExecutionModel CommonCore sys)
        find_library(VTK_LIBRARY_${name} vtk${name}${vtk_suffix} REQUIRED)
        target_link_libraries(ramify_vtk PRIVATE ${VTK_LIBRARY_${name}})
    endforeach()
    add_dependencies(programs ramify_vtk)
endif()
