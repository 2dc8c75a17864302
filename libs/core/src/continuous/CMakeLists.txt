target_sources(seedlot_core PRIVATE entries.cpp gamma_shape.cpp kernels.cpp piecewise.cpp
                                    triangular.cpp truncated_normal.cpp)
# GCC's replacement of temporaries would undo the interleaving of bundles.
set_source_files_properties(
  kernels.cpp TARGET_DIRECTORY seedlot_core
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-ter>)
