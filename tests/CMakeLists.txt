find_package(Qt6 REQUIRED COMPONENTS Test)

# ramify_test(NAME SOURCE SUPPORT) builds one QtTest program and registers it with CTest.
function(ramify_test name source support)
add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checks)
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

find_package(hwy CONFIG REQUIRED)
add_library(test_support STATIC support/program.cpp)
target_compile_options(test_support PUBLIC -O1)
target_link_libraries(test_support PUBLIC ramify_core hwy::hwy Qt6::Test)
target_precompile_headers(test_support PRIVATE ${common_headers} <QtTest/QTest>)

# Every NAME_test.cpp is a program. Those that start with real_ read the public data sets.
file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER tests EXCLUDE REGEX "/ui/[^/]+$")
foreach(source ${tests})
    cmake_path(GET source STEM name)
    ramify_test(${name} ${source} test_support)
    if(name MATCHES "^real_")
        target_compile_definitions(${name} PRIVATE RAMIFY_DATA="${RAMIFY_DATA}")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   :")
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
