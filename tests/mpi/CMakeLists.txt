seedlot_add_tests(mpi SOURCES launch_test.cpp)
add_dependencies(mpi_tests seedlot)
if(TARGET seedlot_mpi)
  target_compile_definitions(mpi_tests PRIVATE LAUNCHER="${MPIEXEC_EXECUTABLE}"
                                               PLUGIN="$<TARGET_FILE:seedlot_mpi>")
endif()
