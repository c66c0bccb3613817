cmake_minimum_required(VERSION 3.25)
project(riskbench VERSION 0.4.0 LANGUAGES NONE
        DESCRIPTION "Excess risk of a two-layer ReLU student against linear estimators")

include(cmake/Missing.cmake)
include(CheckLanguage)
check_language(CXX)
riskbench_require("${CMAKE_CXX_COMPILER}" "a C++ compiler")
enable_language(C CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers>")

include(cmake/Dependencies.cmake)
include(cmake/Platform.cmake)

# After scripts/build, `pip install .` compiles the module alone, if it has the same compiler and BLAS.
if(SKBUILD AND EXISTS ${PROJECT_SOURCE_DIR}/build/riskbench-targets.cmake)
  load_cache(${PROJECT_SOURCE_DIR}/build READ_WITH_PREFIX built_ CMAKE_HOME_DIRECTORY CMAKE_CXX_COMPILER RISKBENCH_OPENBLAS)
endif()
include(cmake/Headers.cmake)
include(cmake/BuildSpeed.cmake)
if(built_CMAKE_HOME_DIRECTORY STREQUAL PROJECT_SOURCE_DIR AND built_RISKBENCH_OPENBLAS STREQUAL RISKBENCH_OPENBLAS
   AND built_CMAKE_CXX_COMPILER STREQUAL CMAKE_CXX_COMPILER)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${PROJECT_SOURCE_DIR}/build --target riskbench RESULT_VARIABLE failed)
  if(NOT failed)
    include(build/riskbench-targets.cmake)
    add_subdirectory(python)
    return()
  endif()
endif()

# A library of every source file in the given folders, so that a new file needs no edit here.
function(riskbench_library name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/core/system/${RISKBENCH_OTHER_HOST}/|/gpu/cuda/")
  add_library(riskbench_${name} STATIC ${sources})
  add_library(riskbench::${name} ALIAS riskbench_${name})
  set_target_properties(riskbench_${name} PROPERTIES EXPORT_NAME ${name})
  riskbench_compile_in_groups(riskbench_${name})
endfunction()

riskbench_library(core core)
target_compile_features(riskbench_core PUBLIC cxx_std_20)
riskbench_headers(riskbench_core)
target_include_directories(riskbench_core SYSTEM PRIVATE ${RISKBENCH_CBLAS_INCLUDE})
# The vector code keeps vectors in arrays, which the sizeless types of SVE and RVV do not allow.
target_compile_definitions(riskbench_core PUBLIC EIGEN_DONT_PARALLELIZE EIGEN_USE_BLAS
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
target_link_libraries(riskbench_core
  PUBLIC Eigen3::Eigen fmt::fmt ${RISKBENCH_OPENBLAS}
  PRIVATE ${RISKBENCH_LAPACKE} ${CMAKE_DL_LIBS} OpenMP::OpenMP_CXX hwy::hwy
          "$<BUILD_INTERFACE:Boost::headers;FastFloat::fast_float>")
riskbench_suit_platform(riskbench_core)

riskbench_library(estimators estimators)
target_link_libraries(riskbench_estimators PUBLIC riskbench::core PRIVATE hwy::hwy)
# It is compiled alone, so that tests/gpu can link another in its place.
set_source_files_properties(estimators/gpu/gpu.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(cmake/Cuda.cmake)

riskbench_library(theory theory problems)
target_link_libraries(riskbench_theory PUBLIC riskbench::core PRIVATE $<BUILD_INTERFACE:Boost::headers>)

file(GLOB_RECURSE fingerprinted CONFIGURE_DEPENDS core/*pp estimators/*pp estimators/*.cu theory/*pp problems/*pp benchmarks/*pp)
add_custom_command(OUTPUT builtin.stamp BYPRODUCTS builtin.cpp catalogue.cpp parts.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${PROJECT_BINARY_DIR}/builtin.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Fingerprint.cmake
  COMMAND ${CMAKE_COMMAND} -E touch builtin.stamp
  DEPENDS ${fingerprinted} cmake/Fingerprint.cmake
  COMMENT "Registering the parts" VERBATIM)
add_custom_target(riskbench_registrations DEPENDS builtin.stamp)
add_dependencies(riskbench_core riskbench_registrations)
target_sources(riskbench_estimators PRIVATE ${PROJECT_BINARY_DIR}/builtin.cpp)
target_sources(riskbench_theory PRIVATE ${PROJECT_BINARY_DIR}/catalogue.cpp)

riskbench_library(benchmarks benchmarks)
target_link_libraries(riskbench_benchmarks
  PUBLIC riskbench::estimators riskbench::theory
  PRIVATE SQLiteCpp ${SQLite3_LIBRARIES} tomlplusplus::tomlplusplus benchmark::benchmark
          "$<BUILD_INTERFACE:Boost::headers;CLI11::CLI11;nlohmann_json::nlohmann_json>")
if(MPI_CXX_FOUND)
  target_link_libraries(riskbench_benchmarks PRIVATE MPI::MPI_CXX)
  target_compile_definitions(riskbench_benchmarks PRIVATE RISKBENCH_MPI)
endif()

file(GLOB embedded CONFIGURE_DEPENDS benchmarks/studies/*.toml benchmarks/report/render/templates/*)
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=embedded.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} cmake/Embed.cmake COMMENT "Embedding the templates and stock studies" VERBATIM)
add_custom_target(riskbench_version BYPRODUCTS version.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${PROJECT_BINARY_DIR}/version.cpp
          -DVERSION=${PROJECT_VERSION} "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
          -P ${PROJECT_SOURCE_DIR}/cmake/Version.cmake
  COMMENT "Recording the commit" VERBATIM)
target_sources(riskbench_benchmarks PRIVATE ${PROJECT_BINARY_DIR}/embedded.cpp ${PROJECT_BINARY_DIR}/version.cpp
               ${PROJECT_BINARY_DIR}/parts.cpp)
# Numerical work happens in the other libraries, so this one is optimised less, and builds sooner.
target_compile_options(riskbench_benchmarks PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(riskbench benchmarks/cli/main.cpp)
target_compile_options(riskbench PRIVATE -O0)
target_link_libraries(riskbench PRIVATE riskbench::benchmarks)

# One set of precompiled headers serves the libraries that have the same flags.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(riskbench_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(riskbench_headers PRIVATE riskbench::core)
riskbench_precompile(riskbench_headers)
riskbench_precompile(riskbench_benchmarks)
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  foreach(library estimators theory)
    target_precompile_headers(riskbench_${library} REUSE_FROM riskbench_headers)
  endforeach()
endif()

option(RISKBENCH_PYTHON "Build the Python module" OFF)
if(RISKBENCH_PYTHON)
  add_subdirectory(python)
endif()

option(RISKBENCH_TESTS "Build the tests and the examples" OFF)
if(RISKBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(NOT SKBUILD)
  include(cmake/Install.cmake)
endif()
