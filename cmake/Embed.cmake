# Compiles the templates and stock studies into the program, so that it works from any folder.
# Run with cmake -P, given FILES and OUTPUT.
set(entries "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ "${file}" content)
  string(APPEND entries "      {\"${name}\", R\"embedded(${content})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Written by cmake/Embed.cmake.
#include \"benchmarks/io/files.hpp\"

const std::map<std::string, std::string_view>& riskbench::embedded_files() {
  static const std::map<std::string, std::string_view> files = {
${entries}  };
  return files;
}
")
