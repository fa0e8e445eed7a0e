# What the examples leave out, for scripts/test_consumers.sh: a project with no C++, then the tuner's target.
cmake_minimum_required(VERSION 3.22)
project(consumers C)

find_package(shapetune 0.1 REQUIRED)
add_executable(print_pack print_pack.c)
target_link_libraries(print_pack PRIVATE shapetune::shapetune)
shapetune_embed_pack(print_pack kernels CONFIG ../../examples/find_package/shapes.yaml)

if(WITH_TUNER)
  enable_language(CXX)
  add_executable(tune_at_install tune_at_install.cpp)
  target_link_libraries(tune_at_install PRIVATE shapetune::tuner)
endif()
