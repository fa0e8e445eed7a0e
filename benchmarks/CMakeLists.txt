add_executable(dispatch_cost dispatch_cost.cpp)
target_link_libraries(dispatch_cost PRIVATE shapetune::shapetune CUDA::cudart_static Threads::Threads ${CMAKE_DL_LIBS})
