target_sources(seedlot_core PRIVATE gamma_shape.cpp)
