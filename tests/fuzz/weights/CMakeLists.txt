seedlot_add_fuzzer(weights SOURCES weights.cpp LINKS seedlot::text)
