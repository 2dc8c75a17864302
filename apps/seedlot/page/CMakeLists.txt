find_package(fmt REQUIRED)

add_library(seedlot_page STATIC src/axis.cpp src/charts.cpp src/document.cpp src/escape.cpp)
target_include_directories(seedlot_page PUBLIC include)
seedlot_compile_settings(seedlot_page)
target_link_libraries(seedlot_page PRIVATE fmt::fmt)

seedlot_add_tests(page SOURCES tests/page_test.cpp LINKS seedlot_page)
