find_package(nlohmann_json REQUIRED)

option(SEEDLOT_MPI "Let the runner share a run among MPI ranks, if MPI is found" ON)
set(needs fmt Threads)
set(links fmt::fmt Threads::Threads)
if(SEEDLOT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(SEEDLOT_MPI AND MPI_FOUND)
  # Open MPI 3 to 5, as a shared library, is loaded on demand; see src/mpi_library.hpp.
  file(REAL_PATH "${MPI_mpi_LIBRARY}" mpi_file)
  if(mpi_file MATCHES "^(.*)/(libmpi\\.so\\.40)[.0-9]*$")
    set(open_mpi SEEDLOT_OPEN_MPI_FOLDER="${CMAKE_MATCH_1}"
                 SEEDLOT_OPEN_MPI_NAME="${CMAKE_MATCH_2}")
    list(APPEND links ${CMAKE_DL_LIBS})
  else()
    list(APPEND needs "MPI COMPONENTS CXX")
    list(APPEND links MPI::MPI_CXX)
  endif()
endif()

# Kept in an object of its own, so that only programs that call join_mpi need the MPI library.
set_source_files_properties(src/mpi_cluster.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_part(
  runner
  SOURCES src/baseline.cpp src/exact_sum.cpp src/job.cpp src/merge_tree.cpp src/mpi_cluster.cpp
          src/plan.cpp src/shared_run.cpp src/statistics.cpp src/local_run.cpp
  USES sim text
  NEEDS ${needs}
  LINKS ${links}
  BUILDS_WITH nlohmann_json::nlohmann_json)
if(SEEDLOT_MPI AND MPI_FOUND)
  target_compile_definitions(seedlot_runner PRIVATE SEEDLOT_WITH_MPI ${open_mpi}
                                                    ${MPI_CXX_COMPILE_DEFINITIONS})
  target_include_directories(seedlot_runner SYSTEM PRIVATE ${MPI_CXX_INCLUDE_DIRS})
  set_target_properties(seedlot_runner PROPERTIES SEEDLOT_MPI_LAUNCHER "${MPIEXEC_EXECUTABLE}")
endif()

seedlot_add_tests(
  runner
  SOURCES tests/baseline_test.cpp tests/run_test.cpp tests/statistics_test.cpp
  LINKS seedlot::runner Threads::Threads)
