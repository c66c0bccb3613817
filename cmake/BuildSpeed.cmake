# Most of the build's time goes on Eigen's templates. These functions have them expanded less often.

function(riskbench_precompile target)
  target_precompile_headers(${target} PRIVATE <Eigen/Core> <fmt/format.h> <fmt/ranges.h> <algorithm>
    <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <variant> ${ARGN})
endfunction()

# The files that register riskbench's own estimators and problems. Any other such file is compiled
# alone, so that no name in yours can clash with one of ours.
set(RISKBENCH_OWN_PIECES
    arc_cosine best_linear knn krr laplace local_linear mlp nadaraya_watson network nystrom
    random_features rbf rfm student
    gaussian hypercube multi_index parity polynomial single_index sphere spiked staircase)

# Compiles the files of each folder as one. Highway includes its files once for each instruction set,
# so they stand alone. The build for clang-tidy has no precompiled headers, and needs each file's own command.
function(riskbench_compile_by_folder target)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path STEM stem)
    file(STRINGS ${source} vectorised REGEX "foreach_target")
    file(STRINGS ${source} registers REGEX "void register_")
    if(vectorised OR (registers AND path MATCHES "^(estimators|problems)/" AND NOT stem IN_LIST RISKBENCH_OWN_PIECES))
      continue()
    endif()
    cmake_path(GET path PARENT_PATH folder)
    string(REGEX REPLACE "/(inputs|targets|families|kernels|system|metrics|references|curves|tables|findings|figures|render)" "" folder "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
