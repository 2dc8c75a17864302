target_sources(seedlot_core PRIVATE entries.cpp gamma_shape.cpp kernels.cpp piecewise.cpp
                                    triangular.cpp truncated_normal.cpp)
# GCC's replacement of temporaries would undo the interleaving of bundles, and its own vectors
# would stall on the few values of a single draw, which were just stored one by one.
# The last option lets clang-tidy read the others.
set(gcc_options -fno-tree-ter -fno-tree-vectorize -Wno-ignored-optimization-argument)
set_source_files_properties(
  kernels.cpp TARGET_DIRECTORY seedlot_core
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
             COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:${gcc_options}>")
