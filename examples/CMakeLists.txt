add_executable(three_operations three_operations.cpp)
target_link_libraries(three_operations PRIVATE shapetune::shapetune CUDA::cudart_static)
# The public headers promise to work in C++17.
set_target_properties(three_operations PROPERTIES CXX_STANDARD 17)

add_executable(stencil stencil/stencil.cpp)
target_link_libraries(stencil PRIVATE shapetune::tuner CUDA::cudart_static)
set_target_properties(stencil PROPERTIES CXX_STANDARD 17)

add_executable(packed_stencil stencil/packed_stencil.cpp)
target_link_libraries(packed_stencil PRIVATE shapetune::shapetune CUDA::cudart_static)
list(JOIN SHAPETUNE_ARCHS "," archs)
shapetune_embed_pack(packed_stencil heat_pack CONFIG stencil/shapes.yaml OPTIONS --arch ${archs})

enable_language(C)
add_executable(c_interface c_interface.c)
target_link_libraries(c_interface PRIVATE shapetune::shapetune CUDA::cudart_static)
set_target_properties(c_interface PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(c_interface PRIVATE -pedantic)

add_subdirectory(find_package)

add_custom_target(examples DEPENDS c_interface packed_app packed_stencil stencil three_operations)
