seedlot_add_tests(package SOURCES package_test.cpp)
target_compile_definitions(package_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}"
                                                 C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(package_tests libraries seedlot seedlot-live)
