# Adds estimators/gpu/cuda to the estimators, where nvcc is found. CUDA's runtime is linked statically,
# and the driver and cuBLAS are opened when first needed, so the program starts on any machine.

option(RISKBENCH_CUDA "Build device = \"cuda\", if nvcc is installed" ON)
if(NOT RISKBENCH_CUDA OR CMAKE_CROSSCOMPILING)
  return()
endif()
if(NOT CMAKE_CUDA_COMPILER)
  unset(CMAKE_CUDA_COMPILER CACHE)  # it may have been installed since the last look
endif()
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
  return()
endif()

# Machine code for the A100 and H100 families, and code that the driver compiles for any other.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(CMAKE_CUDA_ARCHITECTURES 75-virtual 80-real 90-real CACHE STRING "The GPUs to compile for")
endif()
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)

file(GLOB kernels CONFIGURE_DEPENDS estimators/gpu/cuda/*.cu)
add_library(riskbench_cuda OBJECT ${kernels} estimators/gpu/cuda/runtime.cpp)
set_target_properties(riskbench_cuda PROPERTIES CUDA_STANDARD 17)
target_include_directories(riskbench_cuda PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(riskbench_cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(riskbench_cuda PRIVATE fmt::fmt)
string(REGEX MATCHALL "[0-9]+" generations "${CMAKE_CUDA_ARCHITECTURES}")
list(SORT generations COMPARE NATURAL)
list(APPEND generations 0)  # for a word such as "native"
list(GET generations 0 oldest)
target_compile_definitions(riskbench_cuda PRIVATE RISKBENCH_OLDEST_GPU=${oldest})

file(GLOB sources CONFIGURE_DEPENDS estimators/gpu/cuda/*.cpp)
list(FILTER sources EXCLUDE REGEX "/runtime\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP cuda)
target_sources(riskbench_estimators PRIVATE ${sources} $<TARGET_OBJECTS:riskbench_cuda>)
target_compile_definitions(riskbench_estimators PRIVATE RISKBENCH_CUDA)
target_link_libraries(riskbench_estimators PRIVATE ${CUDA_cudart_static_LIBRARY} ${CMAKE_DL_LIBS})
cmake_path(GET CUDA_cudart_static_LIBRARY PARENT_PATH folder)
target_link_options(riskbench_estimators INTERFACE LINKER:-rpath,${folder})  # where cuBLAS is
