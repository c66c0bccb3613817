# What differs between operating systems, processors and standard libraries.
include(CheckCXXSymbolExists)
include(CMakeDependentOption)

cmake_dependent_option(RISKBENCH_POSIX "Do without the calls and files that are particular to Linux" OFF LINUX ON)
set(RISKBENCH_OTHER_HOST posix)
if(RISKBENCH_POSIX)
  set(RISKBENCH_OTHER_HOST linux)
  add_compile_definitions(RISKBENCH_POSIX)
endif()
add_compile_definitions(RISKBENCH_BLAS_BUFFER_MIB=${RISKBENCH_BLAS_BUFFER_MIB}
                        RISKBENCH_BLAS_THREADS=${RISKBENCH_BLAS_THREADS})

# A compiler may round a * b + c once, where the processor always can. An option's value would then
# differ from x86-64's in its last bit, and so would its cell's key. The vector code fuses by name.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
endif()

function(riskbench_suit_platform target)
  # Before its release 20, libc++ hides std::stop_token, which the public headers use.
  check_cxx_symbol_exists(__cpp_lib_jthread version RISKBENCH_HAS_STOP_TOKEN)
  if(NOT RISKBENCH_HAS_STOP_TOKEN)
    target_compile_options(${target} PUBLIC -fexperimental-library)
  endif()
  cmake_path(GET RISKBENCH_OPENBLAS PARENT_PATH folder)
  target_link_options(${target} INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--disable-new-dtags> LINKER:-rpath,${folder})
endfunction()
