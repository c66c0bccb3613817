# Declares the public headers, and writes a forwarding header at each path that one has left.

set(RISKBENCH_FORWARDERS ${PROJECT_BINARY_DIR}/moved-headers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/public-headers.txt cmake/moved-headers.txt)

function(riskbench_headers target)
  file(STRINGS cmake/public-headers.txt rows REGEX "^[a-z]")
  foreach(row IN LISTS rows)
    string(REGEX MATCHALL "[^: ]+" names "${row}")
    list(POP_FRONT names folder)
    list(TRANSFORM names REPLACE ".+" "${folder}/\\0.hpp")
    target_sources(${target} PUBLIC FILE_SET HEADERS FILES ${names})
  endforeach()

  file(STRINGS cmake/moved-headers.txt rows REGEX "^[a-z]")
  foreach(row IN LISTS rows)
    string(REGEX MATCHALL "[^ ]+" paths "${row}")
    list(POP_FRONT paths old)
    list(TRANSFORM paths REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" text "// This header has moved.\n" ${paths})
    file(CONFIGURE OUTPUT ${RISKBENCH_FORWARDERS}/${old} CONTENT "${text}")
    target_sources(${target} PUBLIC FILE_SET moved TYPE HEADERS BASE_DIRS ${RISKBENCH_FORWARDERS}
                   FILES ${RISKBENCH_FORWARDERS}/${old})
  endforeach()
endfunction()
