# Writes the functions that register every part: builtin_registry(), which calls each
# register_*(Registry&) under estimators/, and likewise catalogue(), metrics() and so on.
# Run with cmake -P, given ROOT and OUTPUT, which is builtin.cpp. The other files go beside it.
#
# Each registration gets a fingerprint: a hash of its file, and of the project's files that it
# includes, directly or not. A header brings in the source file of the same name. So editing one
# part changes that one's fingerprint alone. No path is hashed, so moving a file changes none.
cmake_minimum_required(VERSION 3.25)

# A file's C++ tokens, as a list. Comments and layout are no tokens, so they change no fingerprint.
function(read_tokens file result)
  file(READ "${ROOT}/${file}" text)
  # These characters have a meaning in CMake's lists. A backslash takes what it escapes with it.
  string(REPLACE "@" "@a" text "${text}")
  string(REPLACE "\\\\" "@d" text "${text}")
  string(REPLACE "\\\"" "@q" text "${text}")
  string(REPLACE "\\'" "@p" text "${text}")
  string(REPLACE "\\" "@b" text "${text}")
  string(REPLACE ";" "@s" text "${text}")
  string(REPLACE "[" "@l" text "${text}")
  string(REPLACE "]" "@r" text "${text}")
  # The end of a directive's line is the one piece of layout with a meaning.
  string(REGEX REPLACE "\n([ \t]*#[^\n]*)" "\n\\1\n@e" text "\n${text}")
  set(comment "//[^\n]*|/\\*([^*]+|\\*+[^*/])*\\*+/")
  set(literal "\"[^\"\n]*\"|'[^'\n]*'|[0-9][0-9a-zA-Z.']*")
  set(word "#define +[A-Za-z0-9_]+\\(|@.|[A-Za-z0-9_]+")
  set(operator "\\+\\+|--|&&|\\|\\||<<|[^ \t\r\n]")
  string(REGEX MATCHALL "${comment}|${literal}|${word}|${operator}" tokens "${text}")
  list(FILTER tokens EXCLUDE REGEX "^/[/*]")
  # A raw string can hold anything, so a file that has one counts byte by byte.
  if(tokens MATCHES ";(u8|u|U|L)?R;\"")
    list(APPEND tokens "${text}")
  endif()
  set(${result} "${tokens}" PARENT_SCOPE)
endfunction()

# Sets the global properties hash:FILE, and needs:FILE to the files whose code it brings in.
function(examine file)
  read_tokens(${file} tokens)
  set(directive "#;include;\"[^\"]+\"")
  string(REGEX MATCHALL "${directive}" includes "${tokens}")
  string(REGEX REPLACE "#;include;|\"" "" includes "${includes}")
  string(REGEX REPLACE "${directive};@e;?" "" tokens "${tokens}")
  string(SHA256 hash "${tokens}")
  string(REGEX REPLACE "^(.*)\\.hpp$" "\\1.cpp;\\1.cu" needs ${file})
  cmake_path(GET file PARENT_PATH folder)
  foreach(include IN LISTS includes)
    cmake_path(SET beside NORMALIZE "${folder}/${include}")
    list(APPEND needs ${include} ${beside})
  endforeach()
  set_property(GLOBAL PROPERTY hash:${file} ${hash})
  set_property(GLOBAL PROPERTY needs:${file} ${needs})
endfunction()

function(fingerprint result)
  set(pending ${ARGN})
  set(seen "")
  set(hashes "")
  while(pending)
    list(POP_FRONT pending file)
    if(file IN_LIST seen OR NOT EXISTS "${ROOT}/${file}")
      continue()
    endif()
    list(APPEND seen ${file})
    get_property(known GLOBAL PROPERTY hash:${file} SET)
    if(NOT known)
      examine(${file})
    endif()
    get_property(needs GLOBAL PROPERTY needs:${file})
    list(APPEND pending ${needs})
    get_property(hash GLOBAL PROPERTY hash:${file})
    list(APPEND hashes ${hash})
  endwhile()
  list(SORT hashes)
  string(SHA256 hash "${hashes}")
  string(SUBSTRING ${hash} 0 16 hash)
  set(${result} ${hash} PARENT_SCOPE)
endfunction()

# Sets `result` to a function that makes a `type`, and calls the register_*() functions under
# `folder` that take one. Adds the files of standard metrics to `scoring`.
function(registrations result folder type)
  file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/${folder}/*.cpp")
  foreach(source IN LISTS sources)
    file(STRINGS "${ROOT}/${source}" may_register REGEX "register_")
    if(NOT may_register)
      continue()
    endif()
    read_tokens(${source} tokens)
    string(REGEX MATCHALL "void;register_[a-z0-9_]+;\\(;(riskbench;:;:;)?${type}" found "${tokens}")
    list(FILTER found INCLUDE REGEX "^register_")
    foreach(name IN LISTS found)
      fingerprint(own ${source})
      string(APPEND declarations "void ${name}(${type}&);\n")
      string(APPEND calls "  parts.set_fingerprint(\"${own}\", true);\n  ${name}(parts);\n")
    endforeach()
    if(found AND "add_standard" IN_LIST tokens)
      list(APPEND scoring ${source})
    endif()
  endforeach()
  set(scoring ${scoring} PARENT_SCOPE)
  set(${result} "${declarations}\nstatic ${type} registered_${type}() {\n  ${type} parts;\n${calls}\
  parts.set_fingerprint(\"\");\n  return parts;\n}\n" PARENT_SCOPE)
endfunction()

# Takes the code, and then the headers that it needs.
function(write_source name code)
  cmake_path(REPLACE_FILENAME OUTPUT ${name})
  list(JOIN ARGN "\"\n#include \"" headers)
  file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "// Written by cmake/Fingerprint.cmake.
#include \"${headers}\"\n\nnamespace riskbench {\n${code}}  // namespace riskbench\n")
endfunction()

# Adds to `result` the function that gives the process's one `type`.
macro(add_shared result function type folder)
  registrations(code ${folder} ${type})
  string(APPEND ${result} "${code}${type}& ${function}() {\n  static ${type} all = registered_${type}();\n  return all;\n}\n")
endmacro()

add_shared(problems catalogue Catalogue problems)
write_source(catalogue.cpp "${problems}" problems/catalogue.hpp)
add_shared(parts metrics Metrics benchmarks)
add_shared(parts cell_kinds CellKinds benchmarks)
add_shared(parts curve_kinds CurveKinds benchmarks)
write_source(parts.cpp "${parts}" benchmarks/measure/metric.hpp benchmarks/study/cell_kind.hpp
             benchmarks/study/curve_kind.hpp)
registrations(code estimators Registry)
fingerprint(shared benchmarks/measure/experiment.cpp ${scoring})
write_source(builtin.cpp "${code}Registry builtin_registry() { return registered_Registry(); }
std::string_view shared_fingerprint() { return \"${shared}\"; }\n" estimators/registry.hpp)
