# The libraries. They come from Debian or conda-forge: nothing is vendored or downloaded.
riskbench_find(Eigen3 NO_MODULE)
riskbench_find(Boost CONFIG)
riskbench_find(FastFloat)
riskbench_find(fmt)
riskbench_find(hwy)
riskbench_find(OpenMP COMPONENTS CXX)

# Debian installs several builds of OpenBLAS under one name, and the loader prefers the pthread one.
# So link the OpenMP build from its own folder, and record that folder as an RPATH: unlike a RUNPATH,
# it also governs the liblapack that LAPACKE loads.
find_library(RISKBENCH_OPENBLAS NAMES openblas-openmp/libopenblas.so openblas)
riskbench_require("${RISKBENCH_OPENBLAS}" "OpenBLAS")
find_library(RISKBENCH_LAPACKE lapacke)
riskbench_require("${RISKBENCH_LAPACKE}" "LAPACKE")
find_path(RISKBENCH_CBLAS_INCLUDE openblas_config.h PATH_SUFFIXES openblas-openmp openblas)
riskbench_require("${RISKBENCH_CBLAS_INCLUDE}" "the headers of OpenBLAS")

# OpenBLAS maps a buffer for each of its threads as it loads, which is before it can be asked.
set(RISKBENCH_BLAS_BUFFER_MIB 128)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(RISKBENCH_BLAS_BUFFER_MIB 32)
endif()
try_run(status compiled SOURCE_FROM_CONTENT blas.c "#include <stdio.h>\nchar* openblas_get_config(void);
                                                    int main(void) { puts(openblas_get_config()); }"
        LINK_LIBRARIES ${RISKBENCH_OPENBLAS} RUN_OUTPUT_VARIABLE described)
string(REGEX MATCH "MAX_THREADS=([0-9]+)" described "${described}")
riskbench_require("${described}" "an OpenBLAS that has threads")
set(RISKBENCH_BLAS_THREADS ${CMAKE_MATCH_1})

riskbench_find(CLI11)
riskbench_find(nlohmann_json)
riskbench_find(tomlplusplus)
riskbench_find(SQLite3)
riskbench_find(SQLiteCpp)
riskbench_find(benchmark)

option(RISKBENCH_MPI "Run studies across MPI ranks, if MPI is installed" ON)
if(RISKBENCH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
