seedlot_add_tests(streams SOURCES draw_test.cpp weighted_test.cpp LINKS seedlot::sim)
add_dependencies(streams_tests seedlot seedlot-live)
