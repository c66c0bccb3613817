# Records the commit at each build. Run with cmake -P, given ROOT, OUTPUT, VERSION and COMPILER.
set(COMMIT unknown)
if(EXISTS "${ROOT}/.git")
  execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY "${ROOT}"
                  OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET RESULT_VARIABLE failed)
  execute_process(COMMAND git status --porcelain -- CMakeLists.txt cmake core estimators theory problems benchmarks
                  WORKING_DIRECTORY "${ROOT}" OUTPUT_VARIABLE changes ERROR_QUIET)
  if(NOT failed AND changes)
    set(COMMIT ${head}-dirty)
  elseif(NOT failed)
    set(COMMIT ${head})
  endif()
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
// Written by cmake/Version.cmake.
#include "benchmarks/io/version.hpp"

std::string riskbench::version() { return "@VERSION@"; }
std::string riskbench::commit() { return "@COMMIT@"; }
std::string riskbench::compiler() { return "@COMPILER@"; }
]])
