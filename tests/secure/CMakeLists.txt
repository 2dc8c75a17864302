find_package(fmt REQUIRED)
seedlot_add_tests(
  secure_commands
  SOURCES collect_test.cpp fair_command_test.cpp keyed_pcg32_test.cpp
          ${PROJECT_SOURCE_DIR}/apps/seedlot-live/collect/distinct_picker.cpp
  LINKS seedlot::keyed_pcg32 seedlot_secure_testing fmt::fmt)
target_include_directories(secure_commands_tests
                           PRIVATE ${PROJECT_SOURCE_DIR}/apps/seedlot-live/collect)
add_dependencies(secure_commands_tests seedlot seedlot-live)
