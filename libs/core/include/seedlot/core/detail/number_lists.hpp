#pragma once

#include <vector>

#include <seedlot/core/detail/real_bits.hpp>

// Lists of parameters, between the user's types and the doubles in which they are held.

namespace seedlot::detail {

template <class Number>
double as_double(Number number) {
  if constexpr (real<Number>) {
    return widen(number);
  } else {
    return static_cast<double>(number);
  }
}

template <class Iterator>
std::vector<double> copy_numbers(Iterator first, Iterator last) {
  std::vector<double> numbers;
  for (; first != last; ++first) numbers.push_back(as_double(*first));
  return numbers;
}

std::vector<double> copy_numbers(const auto& range) {
  return copy_numbers(std::begin(range), std::end(range));
}

template <real Real>
std::vector<Real> narrow_numbers(const std::vector<double>& numbers) {
  std::vector<Real> narrowed;
  narrowed.reserve(numbers.size());
  for (const double number : numbers) narrowed.push_back(narrow<Real>(number));
  return narrowed;
}

}  // namespace seedlot::detail
