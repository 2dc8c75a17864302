seedlot_add_fuzzer(game_file SOURCES game_file.cpp LINKS seedlot::slots)
