cmake_minimum_required(VERSION 3.25)
project(my_riskbench CXX)

find_package(riskbench REQUIRED)
add_executable(my-riskbench main.cpp ../in-tree/spectral_cutoff.cpp ../in-tree/polynomial.cpp
               ../in-tree/product.cpp)
target_link_libraries(my-riskbench PRIVATE riskbench::benchmarks)
