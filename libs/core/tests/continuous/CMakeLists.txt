if(SEEDLOT_TESTS)
  find_package(Boost REQUIRED)
  seedlot_add_tests(
    continuous
    SOURCES edges_test.cpp fit_test.cpp interface_test.cpp maths_test.cpp multivariate_test.cpp
    LINKS seedlot::sim seedlot_fit seedlot_simd Boost::headers)
  target_include_directories(continuous_tests PRIVATE .)
  set_source_files_properties(maths_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
