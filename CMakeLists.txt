cmake_minimum_required(VERSION 3.25)
project(
  seedlot
  VERSION 0.1.0
  DESCRIPTION "Random numbers for simulations and games of chance"
  LANGUAGES C CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)
include(cmake/options.cmake)
include(cmake/parts.cmake)
include(cmake/programs.cmake)
include(cmake/checks.cmake)

foreach(part IN LISTS seedlot_parts)
  string(TOUPPER ${part} upper)
  if(SEEDLOT_${upper})
    add_subdirectory(libs/${part})
  endif()
endforeach()

if(SEEDLOT_PROGRAMS)
  add_subdirectory(apps)
endif()
if(SEEDLOT_NODE)
  add_subdirectory(node)
endif()
if(SEEDLOT_TESTS)
  seedlot_add_folders(tests)
  seedlot_add_folders(examples)
endif()
if(SEEDLOT_BENCHMARKS)
  seedlot_add_folders(bench)
endif()
if(SEEDLOT_INSTALL)
  include(cmake/package.cmake)
endif()
