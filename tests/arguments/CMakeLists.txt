seedlot_add_tests(arguments SOURCES calls_test.cpp compiler_test.cpp LINKS seedlot::sim)
target_compile_definitions(arguments_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(arguments_tests seedlot)
