seedlot_add_benchmark(counting SOURCES counting.cpp sampling.cpp LINKS seedlot_comparison)
