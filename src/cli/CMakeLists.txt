add_executable(shapetune-worker worker/main.cpp)
target_link_libraries(shapetune-worker PRIVATE shapetune_tuning)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/report/page)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*.html ${page}/*.css ${page}/*.js)
shapetune_embed(${generated}/report_files.cpp report_files ${PROJECT_SOURCE_DIR} ${page_files}
                ${PROJECT_SOURCE_DIR}/third_party/chart.js/chart.min.js ${PROJECT_SOURCE_DIR}/licenses/chart-js.txt)

# All of the tool but `main`, which the tests link too.
file(GLOB cli_sources CONFIGURE_DEPENDS *.cpp report/*.cpp ../bench/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(shapetune_commands STATIC ${cli_sources} ${generated}/report_files.cpp)
target_link_libraries(shapetune_commands PUBLIC shapetune_tuning PRIVATE Boost::program_options)
shapetune_join_by_folder(shapetune_commands)
list(JOIN SHAPETUNE_ARCHS "," archs)
target_compile_definitions(shapetune_commands PRIVATE SHAPETUNE_ARCHS=${archs})

add_executable(autotune main.cpp)
target_link_libraries(autotune PRIVATE shapetune_commands)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SHAPETUNE_VERSION="${PROJECT_VERSION}")

add_executable(shapetune::autotune ALIAS autotune)
add_dependencies(autotune shapetune-worker shapetune_cublas)
add_dependencies(shapetune_tuner shapetune-worker)

# The prebuilt kernels and the shipped winners, beside the library: no shape then needs a compiler.
set(pack ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/shapetune.pack)
add_custom_command(
  OUTPUT ${pack}
  COMMAND ${CMAKE_COMMAND} -E env SHAPETUNE_CACHE=${PROJECT_BINARY_DIR}/pack-cache
          $<TARGET_FILE:autotune> pack --shipped --out ${pack}
  DEPENDS autotune
  VERBATIM)
add_custom_target(shipped_pack ALL DEPENDS ${pack})
