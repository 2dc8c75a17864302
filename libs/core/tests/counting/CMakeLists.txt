if(SEEDLOT_TESTS)
  find_package(Boost REQUIRED)
endif()
seedlot_add_tests(
  counting
  SOURCES changing_weights_test.cpp fit_test.cpp interface_test.cpp sample_test.cpp
          specification_test.cpp support_test.cpp
  LINKS seedlot::sim seedlot_fit Boost::headers)
