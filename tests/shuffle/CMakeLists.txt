seedlot_add_tests(shuffle SOURCES shuffle_test.cpp LINKS seedlot::sim)
add_dependencies(shuffle_tests seedlot)
