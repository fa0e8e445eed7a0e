# The programs that the tests of the cuBLAS stand-in run it in.
add_executable(cublas_program cublas_program.cpp)
target_link_libraries(cublas_program PRIVATE CUDA::cublas CUDA::cudart_static)
add_dependencies(gpu_tests cublas_program)

set(mocks ${PROJECT_BINARY_DIR}/tests/mocks)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${mocks})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${mocks})
set(CMAKE_CXX_VISIBILITY_PRESET default)
include_directories(.. ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
include_directories(SYSTEM ${CUDAToolkit_INCLUDE_DIRS})

add_library(mock_calls OBJECT mocks/caller.cpp)
foreach(version 12 13)
  add_library(mock_cublas_${version} SHARED mocks/cublas.cpp)
  target_compile_definitions(mock_cublas_${version} PRIVATE MOCK_VERSION=${version})
  # Like the real one's, its symbols carry its soname as their version; but no real one has this name.
  set_target_properties(mock_cublas_${version} PROPERTIES OUTPUT_NAME mock-libcublas SOVERSION ${version}
                        LIBRARY_OUTPUT_DIRECTORY ${mocks}/${version})
  target_link_options(mock_cublas_${version} PRIVATE LINKER:--default-symver)
  add_library(mock_plug_in_${version} MODULE)
  target_link_libraries(mock_plug_in_${version} PRIVATE mock_calls mock_cublas_${version})
endforeach()

add_executable(mock_program)
target_link_libraries(mock_program PRIVATE mock_calls mock_cublas_13)
add_executable(mock_loader mocks/loader.cpp)
target_link_libraries(mock_loader PRIVATE ${CMAKE_DL_LIBS})
add_library(mock_shapetune SHARED mocks/shapetune.cpp)
target_link_libraries(mock_shapetune PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(mock_shapetune PROPERTIES OUTPUT_NAME shapetune SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY ${mocks}/shapetune)
add_dependencies(host_tests mock_program mock_loader mock_plug_in_12 mock_plug_in_13 mock_shapetune)
