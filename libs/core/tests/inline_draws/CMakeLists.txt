seedlot_add_tests(
  core
  SOURCES catalog_test.cpp integers_test.cpp reals_test.cpp weights_test.cpp
  LINKS seedlot::core)
