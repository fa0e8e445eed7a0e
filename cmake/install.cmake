# Install rules, the CMake package, the pkg-config file and the Debian package.
#
# The folders are bin, lib and include on every system, because the tool, the libraries, the worker and the pack
# find one another by those names. Components: `runtime` is the tool with what it starts and preloads,
# `libraries` is what a linked program or the preloaded one loads, and `development` is what builds one.
include(CMakePackageConfigHelpers)

# Built with the final path, since CMake would otherwise pad it with an empty entry, which means the working folder.
set_target_properties(autotune shapetune-worker shapetune shapetune_tuner PROPERTIES
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH "$ORIGIN/../lib"
  INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS autotune EXPORT shapetune RUNTIME DESTINATION bin COMPONENT runtime)
install(TARGETS shapetune-worker RUNTIME DESTINATION bin COMPONENT runtime)
install(TARGETS shapetune_cublas LIBRARY DESTINATION lib COMPONENT runtime)
install(FILES ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/shapetune.pack DESTINATION lib COMPONENT runtime)
install(TARGETS shapetune shapetune_tuner EXPORT shapetune
  LIBRARY DESTINATION lib COMPONENT libraries NAMELINK_COMPONENT development
  INCLUDES DESTINATION include)
install(DIRECTORY include/shapetune DESTINATION include COMPONENT development)

set(package ${PROJECT_BINARY_DIR}/package)
write_basic_package_version_file(${package}/shapetune-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT shapetune NAMESPACE shapetune:: FILE shapetune-targets.cmake
  DESTINATION lib/cmake/shapetune COMPONENT development)
install(FILES cmake/shapetune-config.cmake cmake/embed_pack.cmake ${package}/shapetune-config-version.cmake
  DESTINATION lib/cmake/shapetune COMPONENT development)

configure_file(cmake/shapetune.pc.in ${package}/shapetune.pc @ONLY)
install(FILES ${package}/shapetune.pc DESTINATION lib/pkgconfig COMPONENT development)
install(DIRECTORY docs/ configs examples DESTINATION share/doc/shapetune COMPONENT development)
install(FILES LICENSE DESTINATION share/doc/shapetune COMPONENT libraries)
install(FILES LICENSE RENAME copyright DESTINATION share/doc/shapetune COMPONENT libraries)  # Debian's name for it
file(GLOB notices CONFIGURE_DEPENDS licenses/*.txt)
install(FILES ${notices} DESTINATION share/doc/shapetune/licenses COMPONENT libraries)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The shapetune project" CACHE STRING "The maintainer that the Debian package names")
  set(CPACK_PACKAGE_DIRECTORY ${package})
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libs)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Batched matrix products, pairwise reductions and strided copies, each run by the\nfastest kernel known for its shape and GPU.")
  # Both are loaded on first need, and may as well come from pip or conda.
  set(cuda ${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR})
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cuda-nvrtc-${cuda}, libcublas-${cuda}")
  include(CPack)
endif()
