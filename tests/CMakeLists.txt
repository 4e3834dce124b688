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
