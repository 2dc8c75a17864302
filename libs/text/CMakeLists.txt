seedlot_add_part(text SOURCES src/csv.cpp USES core)

seedlot_add_tests(text SOURCES tests/csv_test.cpp LINKS seedlot::text)
