find_package(nlohmann_json REQUIRED)
seedlot_add_tests(battery_commands SOURCES commands_test.cpp LINKS nlohmann_json::nlohmann_json)
add_dependencies(battery_commands_tests seedlot seedlot-live)
