file(GLOB support CONFIGURE_DEPENDS *.cpp)
list(FILTER support EXCLUDE REGEX "_test.cpp$")
add_library(ui_test_support STATIC ${support})
target_compile_options(ui_test_support PUBLIC -O1)
target_precompile_headers(ui_test_support PRIVATE ${window_headers} <QTest>)
target_link_libraries(ui_test_support PUBLIC ramify_ui Qt6::Test)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    ramify_test(${name} ${source} ui_test_support)
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON) # A window needs the keyboard's focus to itself.
endforeach()

add_executable(window_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/window_benchmark.cpp)
set_target_properties(window_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checks)
target_link_libraries(window_benchmark PRIVATE ui_test_support)
target_precompile_headers(window_benchmark REUSE_FROM ui_test_support)

add_test(NAME high_dpi_test COMMAND tools_test)
set_tests_properties(high_dpi_test PROPERTIES RUN_SERIAL ON TIMEOUT 600 ENVIRONMENT QT_SCALE_FACTOR=1.25)
