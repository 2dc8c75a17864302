seedlot_add_part(lfrng SOURCES src/lfrng.cpp)
target_include_directories(seedlot_lfrng PRIVATE ../core/include ../sim/include)
set_target_properties(seedlot_lfrng PROPERTIES CXX_STANDARD 20)
if(NOT MSVC)
  target_compile_options(seedlot_lfrng PRIVATE -fno-exceptions -fno-rtti -fno-tree-vectorize
                                               -U_GLIBCXX_ASSERTIONS)
endif()

seedlot_add_tests(lfrng SOURCES tests/lfrng_test.cpp LINKS seedlot::lfrng seedlot::sim)
