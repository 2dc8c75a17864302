seedlot_add_example(asian_option SOURCES asian_option.cpp LINKS seedlot::runner)
