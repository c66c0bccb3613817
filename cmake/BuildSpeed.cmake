# Most of the build's time goes on Eigen's templates. These functions have them expanded less often.

find_program(RISKBENCH_CCACHE ccache)
if(RISKBENCH_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  # ccache passes over precompiled headers without these.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${RISKBENCH_CCACHE})
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fpch-preprocess>)
endif()

string(COMPARE EQUAL "${CMAKE_DISABLE_PRECOMPILE_HEADERS}" "" RISKBENCH_IN_GROUPS)

function(riskbench_precompile target)
  target_precompile_headers(${target} PRIVATE <Eigen/Core> <fmt/format.h> <fmt/ranges.h> <algorithm>
    <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <variant> ${ARGN})
endfunction()

# The files that register riskbench's own parts. Any other such file is compiled alone, so that no
# name in yours can clash with one of ours.
set(RISKBENCH_OWN_PARTS
    arc_cosine best_linear knn krr laplace local_linear mlp nadaraya_watson network nystrom
    random_features rbf rfm index student spectral dot_product matern tikhonov flow cutoff total_variation
    cube jumps linear power_law signal
    gaussian hypercube multi_index parity polynomial single_index sphere spiked staircase
    excess_risk overlap recovery test_mse train_mse fit_cells floor_cells spectrum_cells bayes_cells bayes_curve
    linear_floor measured_floor parametric_limit predicted rank_limit)

# Compiles many files as one. Estimators go in groups of four, so that an edit to one is quick. Highway
# includes its files once for each instruction set, so they stand alone. The build for clang-tidy has
# no precompiled headers, and needs each file's own command.
function(riskbench_compile_in_groups target)
  if(NOT RISKBENCH_IN_GROUPS)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path STEM stem)
    cmake_path(GET path PARENT_PATH folder)
    file(STRINGS ${source} vectorised REGEX "foreach_target")
    file(STRINGS ${source} registers REGEX "void register_")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    if(vectorised OR (registers AND NOT stem IN_LIST RISKBENCH_OWN_PARTS AND NOT path MATCHES "^(tests|examples)/"))
      continue()
    elseif(path STREQUAL "estimators/gpu/gpu.cpp")
      set(group gpu)  # with estimators/gpu/cuda, so that the tests can link others in their place
    elseif(path MATCHES "^benchmarks/(report|cli|check|audit|timing)")
      set(group commands)
    elseif(path MATCHES "^estimators/(student|index|networks/mlp)" OR (registers AND path MATCHES "^estimators"))
      list(LENGTH in_${group} count)
      list(APPEND in_${group} ${path})
      math(EXPR count "${count} / 4")
      string(APPEND group ${count})
    elseif(NOT path MATCHES "^(tests|examples)")
      set(group shared)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
