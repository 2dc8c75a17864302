seedlot_add_fuzzer(live_text SOURCES live_text.cpp LINKS seedlot::journal)
