# cmake --install, find_package(riskbench), and the Debian package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/riskbench)
set(include_folder ${CMAKE_INSTALL_INCLUDEDIR}/riskbench)
install(TARGETS riskbench)
install(TARGETS riskbench_core riskbench_estimators riskbench_theory riskbench_benchmarks
        EXPORT riskbench INCLUDES DESTINATION ${include_folder}
        FILE_SET HEADERS DESTINATION ${include_folder})
install(DIRECTORY benchmarks/studies DESTINATION ${CMAKE_INSTALL_DATADIR}/riskbench)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN __pycache__ EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(EXPORT riskbench NAMESPACE riskbench:: FILE riskbench-targets.cmake DESTINATION ${config_folder})
export(EXPORT riskbench NAMESPACE riskbench:: FILE riskbench-targets.cmake)
configure_file(cmake/riskbench-config.cmake.in riskbench-config.cmake @ONLY)
write_basic_package_version_file(riskbench-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/riskbench-config.cmake
              ${PROJECT_BINARY_DIR}/riskbench-config-version.cmake DESTINATION ${config_folder})

# The program's libraries are found from the binary. What it takes to build against the headers is
# the list that builds riskbench itself.
file(STRINGS scripts/packages.txt build_packages REGEX "^build ")
string(REGEX REPLACE "build +" "" build_packages "${build_packages}")
string(REGEX REPLACE "[ ;]+" ", " CPACK_DEBIAN_PACKAGE_SUGGESTS "${build_packages}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0-openmp, gnuplot-nox | gnuplot, fontconfig, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PACKAGE_CONTACT "The riskbench developers")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
include(CPack)
