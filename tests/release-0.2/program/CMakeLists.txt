cmake_minimum_required(VERSION 3.25)
project(written_for_0_2 CXX)

find_package(riskbench 0.1 REQUIRED)
add_executable(program main.cpp)
target_link_libraries(program PRIVATE riskbench::benchmarks riskbench::estimators riskbench::theory
                      riskbench::core)
