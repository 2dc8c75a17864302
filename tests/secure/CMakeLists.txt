seedlot_add_tests(
  secure_commands
  SOURCES collect_test.cpp fair_command_test.cpp keyed_pcg32_test.cpp
  LINKS seedlot::keyed_pcg32 seedlot_secure_testing)
add_dependencies(secure_commands_tests seedlot seedlot-live)
