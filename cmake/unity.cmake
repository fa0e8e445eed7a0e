# Compiles each folder of a target as one translation unit, since most of a small file's time goes to the same
# headers and templates. So names in anonymous namespaces must differ within a folder. Kernel families are left
# apart, so that a new one may copy another's names. -DCMAKE_UNITY_BUILD=OFF compiles every file by itself.
function(shapetune_join_by_folder target)
  if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(NOT group STREQUAL "families")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
