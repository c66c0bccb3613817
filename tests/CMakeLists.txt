find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp core/*.cpp estimators/*.cpp theory/*.cpp benchmarks/*.cpp)
add_executable(unit-tests ${sources})
riskbench_compile_in_groups(unit-tests)
target_link_libraries(unit-tests PRIVATE riskbench::benchmarks hwy::hwy nlohmann_json::nlohmann_json
                      Boost::headers rapidcheck GTest::gmock GTest::gtest_main)
target_compile_definitions(unit-tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# The numerical work is in the libraries, and the tests build three times sooner unoptimised.
target_compile_options(unit-tests PRIVATE -O0)
riskbench_precompile(unit-tests <gmock/gmock.h> <nlohmann/json.hpp>)
# Tests run side by side, so a thread that spins while it waits would take another's core.
set(no_spinning OMP_WAIT_POLICY=passive)
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES ENVIRONMENT ${no_spinning})

# The GPU's own code, on an emulator, so that it is tested where there is no GPU and no nvcc. These
# objects take the place of the library's.
file(GLOB emulated CONFIGURE_DEPENDS gpu/*.cpp ../estimators/gpu/cuda/*.cpp)
list(FILTER emulated EXCLUDE REGEX "/cuda/runtime\\.cpp$")
add_library(emulated-gpu OBJECT ${emulated} ../estimators/gpu/gpu.cpp)
set_target_properties(emulated-gpu PROPERTIES UNITY_BUILD ${RISKBENCH_IN_GROUPS} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(emulated-gpu PRIVATE gpu)
target_compile_definitions(emulated-gpu PRIVATE RISKBENCH_CUDA)
target_compile_options(emulated-gpu PRIVATE -O1 -Wno-unknown-pragmas)
target_link_libraries(emulated-gpu PUBLIC riskbench::benchmarks)
add_executable(emulated-gpu-tests estimators/gpu_test.cpp support.cpp)
riskbench_compile_in_groups(emulated-gpu-tests)
target_link_libraries(emulated-gpu-tests PRIVATE emulated-gpu hwy::hwy GTest::gmock GTest::gtest_main)
target_compile_options(emulated-gpu-tests PRIVATE -O0)
gtest_discover_tests(emulated-gpu-tests TEST_PREFIX Emulated TEST_FILTER OnGpu.* DISCOVERY_MODE PRE_TEST
                     DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT ${no_spinning})

# The command line with estimators that misbehave on purpose, and with the examples.
add_executable(riskbench-faulty cli/faulty.cpp cli/faulty_problems.cpp cli/own_parts.cpp
               ../examples/in-tree/spectral_cutoff.cpp ../examples/in-tree/polynomial.cpp
               ../examples/in-tree/product.cpp ../examples/in-tree/soft_filter.cpp ../examples/in-tree/label_noise.cpp)
target_link_libraries(riskbench-faulty PRIVATE riskbench::benchmarks)
target_compile_options(riskbench-faulty PRIVATE -O1)
riskbench_compile_in_groups(riskbench-faulty)

if(LINUX)
  add_library(odd-file-system MODULE cli/odd_file_system.cpp)
endif()

# scripts/test-arm builds this.
add_executable(riskbench-emulated EXCLUDE_FROM_ALL arm/main.cpp)
target_link_libraries(riskbench-emulated PRIVATE riskbench::benchmarks)

# scripts/fuzz links these with libFuzzer. Here they are only kept compiling.
add_library(fuzz-targets OBJECT fuzz/csv.cpp fuzz/study.cpp ../examples/out-of-tree/main.cpp)
target_link_libraries(fuzz-targets PRIVATE riskbench::benchmarks)
target_compile_options(fuzz-targets PRIVATE -O0)

# A test builds these against an installation. Here they only give clang-tidy their flags.
file(GLOB_RECURSE released release-*/*.cpp)
add_library(release-programs OBJECT EXCLUDE_FROM_ALL ${released})
target_link_libraries(release-programs PRIVATE riskbench::benchmarks)

# Likewise for the files that take the place of Linux's own, in a build for plain POSIX.
file(GLOB posix CONFIGURE_DEPENDS ../core/system/posix/*.cpp)
add_library(posix-host OBJECT EXCLUDE_FROM_ALL ${posix})
target_link_libraries(posix-host PRIVATE riskbench::benchmarks)

# Each file of end-to-end tests is one test here.
if(Python_EXECUTABLE)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/test_*.py)
  if(RISKBENCH_PYTHON)
    file(GLOB more CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} python/test_*.py)
    list(APPEND scripts ${more})
  endif()
  foreach(script IN LISTS scripts)
    add_test(NAME ${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND ${Python_EXECUTABLE} -m pytest -q -rs -p no:cacheprovider tests/${script})
    set_tests_properties(${script} PROPERTIES COST 100 ENVIRONMENT
                         "${no_spinning};OPENBLAS_NUM_THREADS=1;RISKBENCH_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/python")
  endforeach()
endif()
