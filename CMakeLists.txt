cmake_minimum_required(VERSION 3.25)
project(Ramify VERSION 0.1.0 LANGUAGES CXX)

option(RAMIFY_WINDOW "Build the window and the tests, which need Qt" ON)
set(RAMIFY_DATA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH "The public data sets; their tests are skipped without them")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Generated sources need no library to be built first, so `./run lint` can make them alone.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
option(CMAKE_COMPILE_WARNING_AS_ERROR "Treat warnings as errors" ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -fno-math-errno)

# The build folder is laid out like an installation: programs find ../lib and ../share/ramify.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ramify ${PROJECT_BINARY_DIR}/share/doc/ramify)
foreach(page README.md CHANGELOG.md LICENSE docs examples models)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${page} ${PROJECT_BINARY_DIR}/share/doc/ramify/${page} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/share/ramify/models SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/rules ${PROJECT_BINARY_DIR}/share/ramify/rules SYMBOLIC)

# Parsing these takes half the time of compiling or linting a file, so they are precompiled.
set(common_headers <Eigen/Geometry> <algorithm> <filesystem> <functional> <map> <optional> <random> <ranges> <set>
    <span> <sstream> <thread> <unordered_map> <variant>)
set(window_headers ${common_headers} <QApplication> <QDialog> <QLabel> <QMainWindow> <QMenu> <QPainter> <QTableView>
    <QTimer> <QToolButton> <QUndoStack> <QVBoxLayout> <QWindow> <QMouseEvent>)

add_custom_target(programs)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(tests/benchmarks)
if(RAMIFY_WINDOW)
    # With native half floats, a header of Qt 6.7 defines a constant that GCC 15 emits in every object file.
    add_compile_options(-U__FLT16_MAX__)
    add_subdirectory(ui)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(packaging)
