seedlot_add_fuzzer(saved_state SOURCES saved_state.cpp LINKS seedlot::sim)
