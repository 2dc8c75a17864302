seedlot_add_tests(
  slots_sim
  SOURCES commands_test.cpp published_games_test.cpp simulate_test.cpp
  LINKS seedlot::slots_sim)
add_dependencies(slots_sim_tests seedlot seedlot-live)
