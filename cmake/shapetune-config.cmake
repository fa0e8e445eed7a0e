# What find_package(shapetune) reads. The libraries keep their dependencies to themselves, so none is looked for.
include(${CMAKE_CURRENT_LIST_DIR}/shapetune-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/embed_pack.cmake)
