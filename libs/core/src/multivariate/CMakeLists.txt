target_sources(seedlot_core PRIVATE dirichlet.cpp entries.cpp multivariate_normal.cpp)
