# A file's ending names its tier: _compile_test, _runner_test, _gpu_test, or else _test for the host tier.
find_package(GTest REQUIRED CONFIG)
find_package(Boost REQUIRED CONFIG COMPONENTS context)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_compile_options(-O0)  # tests spend their time in the library, and in being compiled

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC shapetune_tuning GTest::gmock GTest::gtest)
target_precompile_headers(test_support PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h <gmock/gmock.h>)
shapetune_join_by_folder(test_support)
set_source_files_properties(support/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS SHAPETUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB runner_sources CONFIGURE_DEPENDS host_runner/*.cpp)
list(FILTER runner_sources EXCLUDE REGEX "_test\\.cpp$")
add_library(host_runner OBJECT ${runner_sources})
target_link_libraries(host_runner PUBLIC test_support Boost::context)
target_compile_options(host_runner PRIVATE -O2)
# host_cuda.cpp defines some of the CUDA runtime again, and the first definition counts.
target_link_options(host_runner INTERFACE -fsanitize=address LINKER:--allow-multiple-definition)
set_source_files_properties(host_runner/host_compiler.cpp PROPERTIES
  COMPILE_DEFINITIONS SHAPETUNE_HOST_COMPILER="${CMAKE_CXX_COMPILER}")

file(GLOB_RECURSE host_files CONFIGURE_DEPENDS *_test.cpp)
foreach(tier compile runner gpu)
  set(${tier}_files ${host_files})
  list(FILTER ${tier}_files INCLUDE REGEX "_${tier}_test\\.cpp$")
  list(FILTER host_files EXCLUDE REGEX "_${tier}_test\\.cpp$")
endforeach()

foreach(tier host compile runner gpu)
  add_executable(${tier}_tests main.cpp ${${tier}_files})
  target_link_libraries(${tier}_tests PRIVATE test_support)
  shapetune_join_by_folder(${tier}_tests)
  target_precompile_headers(${tier}_tests REUSE_FROM test_support)
  set_target_properties(${tier}_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${tier}_tests PRIVATE -fPIC)  # as the precompiled header is
endforeach()
set_source_files_properties(core/per_thread_stream_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(host_tests PRIVATE shapetune_commands Boost::headers)
target_include_directories(host_tests PRIVATE ${PROJECT_SOURCE_DIR}/benchmarks)
target_link_libraries(gpu_tests PRIVATE shapetune_commands)
target_link_libraries(runner_tests PRIVATE host_runner)

add_executable(test_worker tune/worker/main.cpp tune/worker/fake_backend.cpp)
target_link_libraries(test_worker PRIVATE test_support)
add_dependencies(host_tests test_worker autotune shipped_pack)
add_dependencies(compile_tests shapetune-worker)
add_dependencies(runner_tests shipped_pack)
add_dependencies(gpu_tests test_worker autotune examples)
add_dependencies(host_tests shapetune shapetune_tuner c_interface)
add_subdirectory(preload)

foreach(host test_host test_host_legacy)
  add_executable(${host} api/host/program.cpp)
  target_include_directories(${host} PRIVATE .)
  target_link_libraries(${host} PRIVATE shapetune::shapetune CUDA::cudart_static)
endforeach()
target_compile_definitions(test_host PRIVATE CUDA_API_PER_THREAD_DEFAULT_STREAM)
add_library(test_profiler MODULE api/host/profiler.cpp)
target_include_directories(test_profiler SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
set_target_properties(test_profiler PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(gpu_tests test_host test_host_legacy test_profiler)

include(GoogleTest)
foreach(tier host compile runner)
  gtest_discover_tests(${tier}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${tier} TIMEOUT 600)
endforeach()
# One at a time: some fill the card's memory, and on a shared card a trap takes so long that it looks like a hang.
gtest_discover_tests(gpu_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS gpu TIMEOUT 600 RESOURCE_LOCK gpu)

# The tests with threads once more, which scripts/test_threads.sh builds under ThreadSanitizer.
add_executable(thread_tests EXCLUDE_FROM_ALL main.cpp api/threads_gpu_test.cpp dispatch/threads_test.cpp
               ops/copy/host_side_test.cpp ops/copy/manners_gpu_test.cpp)
target_link_libraries(thread_tests PRIVATE test_support)
