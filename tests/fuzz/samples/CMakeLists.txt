seedlot_add_fuzzer(samples SOURCES samples.cpp LINKS seedlot::battery)
