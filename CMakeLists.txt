cmake_minimum_required(VERSION 3.22)
project(shapetune VERSION 0.1.0 DESCRIPTION "Autotuned kernel selection for NVIDIA GPUs" LANGUAGES CXX)

option(SHAPETUNE_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SHAPETUNE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(SHAPETUNE_WERROR "Treat compiler warnings as errors" OFF)
set(SHAPETUNE_ARCHS "75;80;90;100;120" CACHE STRING "Architectures that the general kernels are built for")

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_BUILD_RPATH "$ORIGIN/../lib")

# Options structs are filled with designated initialisers that leave the defaults alone.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${SHAPETUNE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 sees overlap in `"text" + std::string`
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/embed_pack.cmake)
add_subdirectory(src)

if(SHAPETUNE_INSTALL)
  include(cmake/install.cmake)
endif()

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/python)
endif()

if(SHAPETUNE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(benchmarks)
endif()
