#pragma once

#include <vector>

namespace seedlot::testing {

struct manual_page {
  const char* path;
  void (*run_cpp_examples)();
};

std::vector<manual_page> manual_pages();

}  // namespace seedlot::testing
