target_sources(seedlot_core PRIVATE follow_swaps.cpp sum_tree.cpp)
