# Highway and our dispatch, for the parts that have vector kernels. See src/vector/each_target.hpp.
find_path(SEEDLOT_HIGHWAY_HEADERS hwy/highway.h DOC "The folder that holds Google Highway's hwy/")
if(NOT SEEDLOT_HIGHWAY_HEADERS)
  message(FATAL_ERROR "seedlot needs Google Highway's headers: install libhwy-dev (Debian, Ubuntu), "
                      "libhwy (conda-forge) or highway (Homebrew, vcpkg), or set SEEDLOT_HIGHWAY_HEADERS")
endif()
add_library(seedlot_vector INTERFACE)
target_include_directories(seedlot_vector INTERFACE src)
target_include_directories(seedlot_vector SYSTEM INTERFACE ${SEEDLOT_HIGHWAY_HEADERS})
# Kernels write integers through pointers to another type of the same width.
target_compile_options(
  seedlot_vector INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-strict-aliasing -fno-math-errno
                           -fno-lto>)

set(kernels src/inline_draws/kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MSVC)
  set(detection_package hwy)
  set(detection_library hwy::hwy)
endif()

seedlot_add_part(
  core
  SOURCES ${kernels}
          src/catalog/catalog.cpp
          src/inline_draws/entries.cpp
          src/instruction_set.cpp
          src/maths/exactly.cpp
          src/threads.cpp
          src/version.cpp
          src/weights/alias_table.cpp
          src/weights/running_sums.cpp
          src/weights/weights.cpp
          src/ziggurat/tables.cpp
  NEEDS Threads ${detection_package}
  LINKS Threads::Threads ${detection_library}
  BUILDS_WITH seedlot_vector)
target_compile_definitions(seedlot_core PRIVATE SEEDLOT_VERSION="${PROJECT_VERSION}")

seedlot_add_folders(src)
seedlot_add_folders(tests)
