# Highway and our dispatch, for the parts that have vector kernels. See src/simd/each_target.hpp.
find_path(SEEDLOT_HIGHWAY_HEADERS hwy/highway.h DOC "The folder that holds Google Highway's hwy/")
if(NOT SEEDLOT_HIGHWAY_HEADERS)
  message(STATUS "Fetching Google Highway's headers. To build offline, install libhwy-dev (Debian), "
                 "libhwy (conda-forge) or highway (Homebrew, vcpkg), or set SEEDLOT_HIGHWAY_HEADERS")
  include(FetchContent)
  FetchContent_Declare(
    seedlot_highway
    URL https://github.com/google/highway/archive/refs/tags/1.4.0.tar.gz
    URL_HASH SHA256=e72241ac9524bb653ae52ced768b508045d4438726a303f10181a38f764a453c
    SOURCE_SUBDIR hwy) # It has no CMakeLists.txt, so nothing is built.
  FetchContent_MakeAvailable(seedlot_highway)
  set(SEEDLOT_HIGHWAY_HEADERS ${seedlot_highway_SOURCE_DIR})
endif()
add_library(seedlot_simd INTERFACE)
target_include_directories(seedlot_simd INTERFACE src)
target_include_directories(seedlot_simd SYSTEM INTERFACE ${SEEDLOT_HIGHWAY_HEADERS})
# Kernels write integers through pointers to another type of the same width.
target_compile_options(
  seedlot_simd INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-strict-aliasing -fno-math-errno
                           -fno-lto>)
# Unoptimised, a kernel is slower than a plain loop. MSVC's debug checks forbid optimising.
option(SEEDLOT_OPTIMISE_KERNELS "Optimise the parts that have vector kernels in any kind of build" ON)
if(SEEDLOT_OPTIMISE_KERNELS AND NOT MSVC)
  target_compile_options(seedlot_simd INTERFACE $<$<NOT:$<CONFIG:Release>>:-O3>)
endif()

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
  BUILDS_WITH seedlot_simd)
target_compile_definitions(seedlot_core PRIVATE SEEDLOT_VERSION="${PROJECT_VERSION}")

seedlot_add_folders(src)
seedlot_add_folders(tests)
