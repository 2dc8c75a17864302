seedlot_add_fuzzer(baseline SOURCES baseline.cpp LINKS seedlot::runner)
