seedlot_add_example(one_game SOURCES one_game.cpp LINKS seedlot::sim seedlot::secure
                                                        seedlot::keyed_pcg32)

seedlot_add_example(live_table SOURCES live_table.cpp LINKS seedlot::production)
seedlot_check_isolation(example_live_table)
