# Stops the configuration with the command that installs what is missing.
function(riskbench_require found what)
  if(found)
    return()
  endif()
  file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/packages.txt lines REGEX "^(build|python) ")
  list(TRANSFORM lines REPLACE "^[a-z]+ +" "")
  list(JOIN lines " " packages)
  message(FATAL_ERROR "riskbench cannot be built without ${what}. On Debian 12, run:\n"
                      "  sudo apt-get install ${packages}\n"
                      "Without root, or on another system, use conda with the repository's environment.yml.")
endfunction()

macro(riskbench_find package)
  find_package(${package} QUIET ${ARGN})
  riskbench_require("${${package}_FOUND}" ${package})
endmacro()
