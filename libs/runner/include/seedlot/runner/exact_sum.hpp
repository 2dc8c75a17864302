#pragma once

#include <cstdint>
#include <string>

#include <seedlot/core/detail/wide.hpp>

#include <seedlot/core/detail/standard.hpp>

namespace seedlot::runner {

/// A whole number of 192 bits, which holds the sum of 2^64 products of two 64-bit numbers. So no
/// total over rounds can overflow it.
class exact_sum {
 public:
  static constexpr bool any_order = true;

  void add(std::uint64_t value) { add_wide({0, value}); }
  void add_product(std::uint64_t a, std::uint64_t b) { add_wide(seedlot::detail::multiply(a, b)); }

  void merge(exact_sum other) {
    add_wide(other.low_);
    top_ += other.top_;
  }

  /// These two wrap around, modulo 2^192.
  [[nodiscard]] exact_sum minus(const exact_sum& other) const;
  [[nodiscard]] exact_sum times(std::uint64_t factor) const;

  /// All its decimal digits.
  [[nodiscard]] std::string to_string() const;
  /// Exact below 2^53, and otherwise within two units in the last place.
  [[nodiscard]] double to_double() const;

  bool operator==(const exact_sum&) const = default;
  bool operator<(const exact_sum& other) const {
    return top_ != other.top_ ? top_ < other.top_ : low_ < other.low_;
  }

 private:
  void add_wide(seedlot::detail::wide value) {
    low_.low += value.low;
    const std::uint64_t carried = value.high + (low_.low < value.low ? 1 : 0);
    low_.high += carried;
    top_ += (low_.high < carried ? 1 : 0) + (carried < value.high ? 1 : 0);
  }

  seedlot::detail::wide low_;
  std::uint64_t top_ = 0;
};

}  // namespace seedlot::runner
