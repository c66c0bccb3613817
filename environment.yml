# For macOS, and for Linux without root:
#   conda env create --file environment.yml && conda activate riskbench
# The scripts then use this environment, and install nothing with apt.
name: riskbench
channels: [conda-forge, nodefaults]
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - eigen
  - openblas=*=*openmp*
  - llvm-openmp
  - liblapacke
  - libhwy
  - libboost-headers
  - libboost-devel
  - fast_float
  - fmt
  - cli11
  - tomlplusplus
  - nlohmann_json
  - sqlitecpp
  - benchmark
  - openmpi
  - gnuplot
  - fonts-conda-forge
  # for scripts/test
  - gtest
  - gmock
  - rapidcheck
  - poppler
  - python>=3.11
