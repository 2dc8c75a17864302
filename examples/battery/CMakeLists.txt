seedlot_add_example(test_your_generator SOURCES test_your_generator.cpp LINKS seedlot::battery)
