# Most of the build's time goes on Eigen's templates. These functions have them expanded less often.

find_program(RISKBENCH_CCACHE ccache)
if(RISKBENCH_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  # ccache passes over precompiled headers without these.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${RISKBENCH_CCACHE})
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fpch-preprocess>)
endif()

# The build for clang-tidy has no precompiled headers, and needs each file's own command.
string(COMPARE EQUAL "${CMAKE_DISABLE_PRECOMPILE_HEADERS}" "" RISKBENCH_IN_GROUPS)

function(riskbench_precompile target)
  target_precompile_headers(${target} PRIVATE <Eigen/Core> <fmt/format.h> <fmt/ranges.h> <algorithm>
    <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <variant> ${ARGN})
endfunction()

# Compiles the files of each folder as one. Two kinds of file stand alone: one that adds a part, so that
# no name in a user's can clash with ours; and one that Highway includes once for each instruction set.
function(riskbench_compile_in_groups target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RISKBENCH_IN_GROUPS} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    file(STRINGS ${source} alone REGEX "foreach_target|void register_")
    if(NOT alone OR folder MATCHES "^(tests|examples)")
      string(MAKE_C_IDENTIFIER "${folder}" group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
