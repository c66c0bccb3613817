# The libraries. They come from Debian or conda-forge: nothing is vendored or downloaded.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# Debian installs several builds of OpenBLAS under one name, and the loader prefers the pthread one.
# So link the OpenMP build from its own folder, and record that folder as an RPATH: unlike a RUNPATH,
# it also governs the liblapack that LAPACKE loads.
find_library(RISKBENCH_OPENBLAS NAMES openblas-openmp/libopenblas.so openblas REQUIRED)
find_library(RISKBENCH_LAPACKE lapacke REQUIRED)
find_path(RISKBENCH_CBLAS_INCLUDE openblas_config.h PATH_SUFFIXES openblas-openmp openblas REQUIRED)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(benchmark REQUIRED)

option(RISKBENCH_MPI "Run studies across MPI ranks, if MPI is installed" ON)
if(RISKBENCH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
