seedlot_add_example(dice SOURCES dice.c LINKS seedlot::lfrng)
seedlot_add_example(heights SOURCES heights.cpp LINKS seedlot::sim)
seedlot_add_example(loot SOURCES loot.cpp LINKS seedlot::sim)
