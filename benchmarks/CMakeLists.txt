add_executable(dispatch_cost dispatch_cost.cpp)
target_link_libraries(dispatch_cost PRIVATE shapetune::shapetune CUDA::cudart_static Threads::Threads ${CMAKE_DL_LIBS})

add_executable(launch_cost launch_cost.cpp)
target_link_libraries(launch_cost PRIVATE shapetune::shapetune CUDA::cudart_static)

add_executable(preload_cost preload_cost.cpp)
target_link_libraries(preload_cost PRIVATE CUDA::cublas CUDA::cudart_static ${CMAKE_DL_LIBS})

add_executable(file_cost file_cost.cpp)
target_link_libraries(file_cost PRIVATE shapetune_runtime)

find_package(Boost REQUIRED CONFIG)
add_executable(search_replay search_replay.cpp)
target_link_libraries(search_replay PRIVATE shapetune_tuning Boost::headers)

add_executable(compare_mixed compare_mixed.cpp)
target_link_libraries(compare_mixed PRIVATE shapetune::shapetune CUDA::cublas CUDA::cudart_static)
