seedlot_add_tests(
  slots_sim
  SOURCES commands_test.cpp published_games_test.cpp simulate_test.cpp
  LINKS seedlot::slots_sim)
add_dependencies(slots_sim_tests seedlot seedlot-live)
get_target_property(launcher seedlot_runner SEEDLOT_MPI_LAUNCHER)
if(NOT launcher)
  set(launcher "")
endif()
target_compile_definitions(slots_sim_tests PRIVATE SEEDLOT_MPI_LAUNCHER="${launcher}")
