# What both programs share. It links neither the simulation side nor the production side.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(
  seedlot_cli STATIC src/bytes.cpp src/command.cpp src/draw.cpp src/input.cpp src/numbers.cpp
                     src/output.cpp src/value_writer.cpp src/weights_table.cpp)
seedlot_compile_settings(seedlot_cli)
target_include_directories(seedlot_cli PUBLIC include)
target_link_libraries(seedlot_cli PUBLIC seedlot::text fmt::fmt
                                  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
