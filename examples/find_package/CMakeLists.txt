# A project of its own that uses an installed shapetune, and carries its compiled kernels inside it.
cmake_minimum_required(VERSION 3.22)
project(packed_app CXX)

if(NOT TARGET shapetune::shapetune)
  find_package(shapetune 0.1 REQUIRED)
endif()
find_package(CUDAToolkit REQUIRED)

add_executable(packed_app packed_app.cpp)
target_link_libraries(packed_app PRIVATE shapetune::shapetune CUDA::cudart_static)
shapetune_embed_pack(packed_app app_pack CONFIG shapes.yaml OPTIONS --arch sm_80)
