target_sources(seedlot_core PRIVATE binomial.cpp entries.cpp hypergeometric.cpp kernels.cpp
                                    long_tails.cpp poisson.cpp)
set_source_files_properties(kernels.cpp TARGET_DIRECTORY seedlot_core
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
