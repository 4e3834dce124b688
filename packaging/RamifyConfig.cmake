include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/RamifyTargets.cmake)

# For ramify::use_installation(), through which a program finds the shipped models and the modules.
get_filename_component(Ramify_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
set_property(TARGET Ramify::core APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS RAMIFY_PREFIX="${Ramify_PREFIX}")
