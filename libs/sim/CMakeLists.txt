set_source_files_properties(src/fill.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
seedlot_add_part(
  sim
  SOURCES src/engines.cpp src/entropy_seed.cpp src/fill.cpp src/parallel.cpp src/saved_state.cpp
  USES core
  NEEDS Threads
  LINKS Threads::Threads
  BUILDS_WITH seedlot_vector)
