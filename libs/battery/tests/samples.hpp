#pragma once

#include <gmock/gmock.h>
#include <seedlot/battery.hpp>
#include <seedlot/sim/rng.hpp>

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

namespace seedlot::battery {

inline std::string random_bytes(std::size_t count, std::uint64_t seed) {
  sim::rng source{seed};
  std::string bytes(count, '\0');
  for (char& byte : bytes) byte = static_cast<char>(source());
  return bytes;
}

inline bit_report test_string(const std::string& contents, const bit_options& options = {},
                              input_form form = input_form::automatic) {
  std::istringstream stream{contents};
  bit_reader reader{stream, "sample", form};
  return test_bits(reader, options);
}

/// The p-values of each sequence, as they would be reported.
inline std::vector<p_value_list> p_values_in(const std::string& contents,
                                             bit_options options = {}) {
  std::vector<p_value_list> lists;
  options.on_sequence = [&](const sequence_result& result) { lists.push_back(result.reported()); };
  test_string(contents, options);
  return lists;
}

inline std::size_t index_of(std::string_view test, std::string_view variant = "") {
  const auto* found = std::find_if(statistics().begin(), statistics().end(), [&](const auto& one) {
    return name_of(one.test) == test && one.variant == variant;
  });
  return static_cast<std::size_t>(found - statistics().begin());
}

inline std::set<std::string> failed_tests(std::span<const finding> findings) {
  std::set<std::string> names;
  for (const finding& found : findings) {
    if (found.failed()) names.insert(found.test);
  }
  return names;
}

/// The message with which `action` refuses its input.
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::invalid_argument& refusal) {
    return refusal.what();
  }
  return "accepted";
}

}  // namespace seedlot::battery
