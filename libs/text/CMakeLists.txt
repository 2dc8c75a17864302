find_package(utf8cpp REQUIRED)

seedlot_add_part(
  text
  SOURCES src/cell_numbers.cpp src/csv.cpp src/hex.cpp src/input.cpp src/json.cpp src/numbers.cpp
          src/output.cpp src/quoting.cpp src/table.cpp src/unfinished_file.cpp src/utf8.cpp
          src/weights/columns.cpp src/weights/read_weights.cpp src/weights/totals.cpp
  USES core
  NEEDS fmt
  BUILDS_WITH utf8::cpp)
target_link_libraries(seedlot_text PUBLIC fmt::fmt)

seedlot_add_tests(
  text
  SOURCES tests/csv_test.cpp tests/json_test.cpp tests/output_test.cpp tests/quoting_test.cpp
          tests/weights_test.cpp
  LINKS seedlot::text)
