riskbench_find(Python 3.11 COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_core PRIVATE riskbench::benchmarks)
riskbench_compile_in_groups(_core)
target_compile_options(nanobind-static PRIVATE -w)  # its own sources, which we do not lint
install(TARGETS _core LIBRARY DESTINATION riskbench COMPONENT python EXCLUDE_FROM_ALL)

# build/python holds a package that can be imported as it is.
set(package ${CMAKE_CURRENT_BINARY_DIR}/riskbench)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(CONFIGURE OUTPUT ${package}/blas.txt CONTENT "${RISKBENCH_BLAS_BUFFER_MIB} ${RISKBENCH_BLAS_THREADS}\n")
install(FILES ${package}/blas.txt DESTINATION riskbench COMPONENT python EXCLUDE_FROM_ALL)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/riskbench riskbench/*.py)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/riskbench/${module} ${package}/${module} SYMBOLIC)
endforeach()
