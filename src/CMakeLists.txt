set(kernel_root ${PROJECT_SOURCE_DIR}/kernels_jit)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)

file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS ${kernel_root}/*.h ${kernel_root}/*.cuh ${kernel_root}/*.cu)
shapetune_embed(${generated}/kernel_files.cpp kernel_files ${kernel_root} ${kernel_files})

file(GLOB_RECURSE builtin_sources CONFIGURE_DEPENDS RELATIVE ${kernel_root} ${kernel_root}/*.cu)
set(fatbins "")
foreach(source IN LISTS builtin_sources)
  shapetune_fatbin(${generated}/${source}.fatbin ${kernel_root}/${source} ${kernel_root})
  list(APPEND fatbins ${generated}/${source}.fatbin)
endforeach()
shapetune_embed(${generated}/builtin_images.cpp builtin_images ${generated} ${fatbins})

file(GLOB shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tuning_db/*.yaml)
shapetune_embed(${generated}/shipped_databases.cpp shipped_databases ${PROJECT_SOURCE_DIR} ${shipped})

# The two static libraries hold all the code, for the tool and the tests. The shared ones export its public names.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS
     core/*.cpp cuda/*.cpp store/*.cpp jit/*.cpp ops/*.cpp dispatch/*.cpp api/*.cpp)
list(FILTER runtime_sources EXCLUDE REGEX "/api/tuner\\.cpp$")
add_library(shapetune_runtime STATIC ${runtime_sources})
set(embedded ${generated}/kernel_files.cpp ${generated}/builtin_images.cpp ${generated}/shipped_databases.cpp)
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  # Four binaries of the wheel hold the runtime. They share one copy of its files.
  add_library(shapetune_embedded SHARED ${embedded})
  target_include_directories(shapetune_embedded PRIVATE .)
  set_target_properties(shapetune_embedded PROPERTIES CXX_VISIBILITY_PRESET default)
  target_link_libraries(shapetune_runtime PUBLIC shapetune_embedded)
else()
  target_sources(shapetune_runtime PRIVATE ${embedded})
endif()
target_include_directories(shapetune_runtime PUBLIC ${PROJECT_SOURCE_DIR}/include . ${kernel_root})
target_include_directories(shapetune_runtime SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
target_link_libraries(shapetune_runtime
  PUBLIC CUDA::cudart_static fmt::fmt yaml-cpp::yaml-cpp ${ZSTD_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS})
target_precompile_headers(shapetune_runtime PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)
shapetune_join_by_folder(shapetune_runtime)
get_target_property(cudart_file CUDA::cudart_static IMPORTED_LOCATION)
get_filename_component(toolkit_libraries ${cudart_file} DIRECTORY)
set_source_files_properties(cuda/shared_library.cpp PROPERTIES
  COMPILE_DEFINITIONS SHAPETUNE_TOOLKIT_LIBRARIES="${toolkit_libraries}")
set_source_files_properties(jit/pack.cpp store/index.cpp dispatch/catalog.cpp PROPERTIES
  COMPILE_DEFINITIONS SHAPETUNE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE tuning_sources CONFIGURE_DEPENDS measure/*.cpp tune/*.cpp api/tuner.cpp)
add_library(shapetune_tuning STATIC ${tuning_sources})
target_link_libraries(shapetune_tuning PUBLIC shapetune_runtime nlohmann_json::nlohmann_json)
target_precompile_headers(shapetune_tuning REUSE_FROM shapetune_runtime)
shapetune_join_by_folder(shapetune_tuning)

# They are never unloaded, since their threads and exit handlers would be left without code.
function(shapetune_export_only target version_script)
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${version_script} LINKER:--no-undefined LINKER:-z,nodelete)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${version_script})
endfunction()

function(shapetune_shared_library name archive)
  add_library(${name} SHARED $<TARGET_OBJECTS:${archive}>)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_compile_features(${name} PUBLIC cxx_std_17)
  target_link_libraries(${name} PRIVATE ${archive})
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
  shapetune_export_only(${name} ${PROJECT_SOURCE_DIR}/cmake/exports.map)
  set_target_properties(${name} PROPERTIES SOVERSION 0)  # whatever the release: old programs keep loading
endfunction()
shapetune_shared_library(shapetune shapetune_runtime)
shapetune_shared_library(shapetune_tuner shapetune_tuning)
target_link_libraries(shapetune_tuner INTERFACE shapetune)
set_target_properties(shapetune_tuner PROPERTIES EXPORT_NAME tuner)
add_library(shapetune::shapetune ALIAS shapetune)
add_library(shapetune::tuner ALIAS shapetune_tuner)

add_subdirectory(preload)
add_subdirectory(cli)
