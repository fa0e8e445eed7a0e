add_executable(three_operations three_operations.cpp)
target_link_libraries(three_operations PRIVATE shapetune::shapetune CUDA::cudart_static)
# The public headers promise to work in C++17.
set_target_properties(three_operations PROPERTIES CXX_STANDARD 17)

add_custom_target(examples DEPENDS three_operations)
