seedlot_add_tests(threads SOURCES threads_test.cpp LINKS seedlot::core)
