seedlot_add_part(report SOURCES src/axis.cpp src/charts.cpp src/document.cpp src/page.cpp USES text)

seedlot_add_tests(report SOURCES tests/report_test.cpp LINKS seedlot::report)
