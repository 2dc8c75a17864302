find_package(nlohmann_json REQUIRED)

seedlot_add_part(
  runner
  SOURCES src/baseline.cpp src/exact_sum.cpp src/job.cpp src/join_mpi.cpp src/local_run.cpp
          src/merge_tree.cpp src/plan.cpp src/shared_run.cpp src/statistics.cpp
  USES sim text
  NEEDS fmt
  LINKS fmt::fmt ${CMAKE_DL_LIBS}
  BUILDS_WITH nlohmann_json::nlohmann_json)

cmake_dependent_option(SEEDLOT_MPI "Share runs among MPI ranks, if MPI is found" ON UNIX OFF)
if(SEEDLOT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(SEEDLOT_MPI AND MPI_FOUND)
  add_library(seedlot_mpi MODULE src/mpi_plugin.cpp)
  seedlot_compile_settings(seedlot_mpi)
  target_compile_features(seedlot_mpi PRIVATE cxx_std_20)
  target_include_directories(seedlot_mpi PRIVATE include)
  target_link_libraries(seedlot_mpi PRIVATE MPI::MPI_CXX)
  set_target_properties(
    seedlot_mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON
                           LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR})

  add_dependencies(seedlot_runner seedlot_mpi)
  target_compile_definitions(seedlot_runner PRIVATE SEEDLOT_MPI_PLUGIN="$<TARGET_FILE_NAME:seedlot_mpi>")
  # CMake puts this folder in the run path of each program that links the runner.
  target_link_directories(
    seedlot_runner INTERFACE $<BUILD_INTERFACE:$<TARGET_FILE_DIR:seedlot_mpi>>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_LIBDIR}>)
endif()

seedlot_add_tests(
  runner
  SOURCES tests/baseline_test.cpp tests/run_test.cpp tests/statistics_test.cpp
  LINKS seedlot::runner Threads::Threads)
