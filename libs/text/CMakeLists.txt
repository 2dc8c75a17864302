# By its headers, since conda-forge's package has no CMake files.
find_path(SEEDLOT_UTFCPP_HEADERS utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED
          DOC "The folder that holds utfcpp's utf8.h")
add_library(seedlot_utfcpp INTERFACE)
target_include_directories(seedlot_utfcpp SYSTEM INTERFACE ${SEEDLOT_UTFCPP_HEADERS})

seedlot_add_part(
  text
  SOURCES src/cell_numbers.cpp src/csv.cpp src/hex.cpp src/input.cpp src/json.cpp src/numbers.cpp
          src/output.cpp src/quoting.cpp src/table.cpp src/unfinished_file.cpp src/utf8.cpp
          src/weights/columns.cpp src/weights/read_weights.cpp src/weights/totals.cpp
  USES core
  NEEDS fmt
  BUILDS_WITH seedlot_utfcpp)
target_link_libraries(seedlot_text PUBLIC fmt::fmt)

seedlot_add_tests(
  text
  SOURCES tests/csv_test.cpp tests/json_test.cpp tests/output_test.cpp tests/quoting_test.cpp
          tests/weights_test.cpp
  LINKS seedlot::text)
