find_package(Qt6 REQUIRED COMPONENTS Test)

# ramify_test(NAME SOURCES... [LIBRARIES ...]) builds one QtTest program and registers it with CTest.
function(ramify_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" LIBRARIES)
    add_executable(${name} ${test_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checks)
    target_compile_options(${name} PRIVATE -O1)
    target_link_libraries(${name} PRIVATE ramify_core Qt6::Test ${test_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

find_package(hwy CONFIG REQUIRED)

# Every NAME_test.cpp is a program. Those that start with real_ read the public data sets.
file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER tests EXCLUDE REGEX "/ui/[^/]+$")
foreach(source ${tests})
    cmake_path(GET source STEM name)
    ramify_test(${name} ${source} LIBRARIES hwy::hwy)
    if(name MATCHES "^real_")
        target_compile_definitions(${name} PRIVATE RAMIFY_DATA="${RAMIFY_DATA}")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   :")
    endif()
    if(source MATCHES "/app/[^/]+$")
        add_dependencies(${name} ramify)
    endif()
endforeach()

# tests/fuzz/run builds the fuzzer with Clang. It is compiled here too, so that it is linted and cannot go stale.
add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
target_compile_options(fuzzer PRIVATE -O0)
target_link_libraries(fuzzer PRIVATE ramify_core)

add_subdirectory(ui)

# The example is built against an installation in the test. This target only shows it to the compiler and clang-tidy.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/examples/complete/complete.cpp)
target_link_libraries(example PRIVATE ramify_core)
target_compile_definitions(example PRIVATE RAMIFY_PREFIX="${PROJECT_BINARY_DIR}")
list(JOIN CMAKE_PREFIX_PATH : libraries)
add_test(NAME example_test COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DLIBRARIES=${libraries}
    -DEXAMPLE=${PROJECT_SOURCE_DIR}/examples/complete -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/example_test.cmake)
