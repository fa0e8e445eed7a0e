# What LD_PRELOAD puts in front of cuBLAS. It needs only the C library, so that it forces no version of any other
# on the program, and costs nothing in those of its children that never multiply. It opens libshapetune on first need.
file(GLOB preload_sources CONFIGURE_DEPENDS *.cpp)
add_library(shapetune_cublas MODULE ${preload_sources})
target_include_directories(shapetune_cublas PRIVATE ${PROJECT_SOURCE_DIR}/include ..)
target_include_directories(shapetune_cublas SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(shapetune_cublas PRIVATE SHAPETUNE_SONAME="$<TARGET_SONAME_FILE_NAME:shapetune>")
target_compile_options(shapetune_cublas PRIVATE -fno-exceptions)
target_link_libraries(shapetune_cublas PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(shapetune_cublas PRIVATE LINKER:--as-needed)
shapetune_export_only(shapetune_cublas ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(shapetune_cublas PROPERTIES
  CXX_VISIBILITY_PRESET default BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
add_dependencies(shapetune_cublas shapetune)
