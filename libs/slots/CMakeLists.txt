find_package(Boost 1.74 REQUIRED)

seedlot_add_part(
  slots
  SOURCES src/canonical_text.cpp src/check_rules.cpp src/evaluator.cpp src/exact_return.cpp
          src/expectation.cpp src/explain.cpp src/game.cpp src/game_file.cpp src/parse_toml.cpp
          src/paytable.cpp src/quote.cpp src/reel_files.cpp src/reel_sheet.cpp src/reel_view.cpp
          src/round_json.cpp src/round_text.cpp src/rules.cpp src/symbol_names.cpp src/tabulate.cpp
          src/toml_field.cpp
  USES core text
  NEEDS fmt tomlplusplus
  LINKS fmt::fmt tomlplusplus::tomlplusplus
  BUILDS_WITH Boost::headers)
if(NOT MSVC)
  target_compile_options(seedlot_slots PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

seedlot_add_tests(
  slots
  SOURCES tests/enumeration_test.cpp tests/game_file_test.cpp tests/play_test.cpp
          tests/reel_layouts_test.cpp
  LINKS seedlot::slots)
