seedlot_add_tests(package SOURCES package_test.cpp)
target_compile_definitions(
  package_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}" C_COMPILER="${CMAKE_C_COMPILER}"
                        HIGHWAY="$<TARGET_PROPERTY:seedlot_simd,INTERFACE_SYSTEM_INCLUDE_DIRECTORIES>")
if(TARGET seedlot_mpi)
  target_compile_definitions(package_tests PRIVATE MPI_PLUGIN="$<TARGET_FILE_NAME:seedlot_mpi>")
endif()
add_dependencies(package_tests libraries seedlot seedlot-live)
