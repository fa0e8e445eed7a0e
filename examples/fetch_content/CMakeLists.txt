# A C project of its own that builds shapetune from git: cmake -DSHAPETUNE_URL=... -DSHAPETUNE_TAG=...
cmake_minimum_required(VERSION 3.22)
project(fetching_app C CXX)

include(FetchContent)
FetchContent_Declare(shapetune GIT_REPOSITORY ${SHAPETUNE_URL} GIT_TAG ${SHAPETUNE_TAG})
FetchContent_MakeAvailable(shapetune)
find_package(CUDAToolkit REQUIRED)

add_executable(fetching_app ../c_interface.c)
target_link_libraries(fetching_app PRIVATE shapetune::shapetune CUDA::cudart_static)
