cmake_minimum_required(VERSION 3.25)
project(CompleteExample LANGUAGES CXX)

find_package(Ramify 0.1 CONFIG REQUIRED)
add_executable(complete complete.cpp)
target_link_libraries(complete PRIVATE Ramify::core)
