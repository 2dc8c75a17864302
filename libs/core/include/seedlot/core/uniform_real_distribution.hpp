#pragma once

#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/unit.hpp>

namespace seedlot {

namespace detail {

struct uniform_law {
  uniform_law(double low, double high)
      : a(low), b(high), overflow_free(is_safe_term(low) && is_safe_term(high)) {
    require(is_finite(a) && is_finite(b), "uniform_real_distribution: both bounds must be finite");
    require(rank_of(a) < rank_of(b),
            "uniform_real_distribution: the range is empty; a must be below b");
  }

  [[nodiscard]] double value(std::uint64_t word) const {
    if (overflow_free) [[likely]] {
      const double x = fence(a + fence(fence(b - a) * unit_of(word)));
      if (x < b) [[likely]] {
        return x;
      }
    }
    return careful_value(a, b, word);
  }
  SEEDLOT_PURE static double careful_value(double a, double b, std::uint64_t word) noexcept;
  void values(word_span words, double* out) const;
  bool operator==(const uniform_law&) const = default;

  double a;
  double b;
  bool overflow_free;
};

}  // namespace detail

/// A uniform number in [a, b): `a + (b - a) * unit`, and never b itself. Takes one word.
template <real Real = double>
class uniform_real_distribution
    : public detail::real_distribution<uniform_real_distribution<Real>, Real, detail::uniform_law> {
 public:
  static constexpr bool draws_inline = true;

  uniform_real_distribution() : uniform_real_distribution(0) {}
  explicit uniform_real_distribution(Real a, Real b = 1)
      : uniform_real_distribution::real_distribution({detail::widen(a), detail::widen(b)}),
        greatest_(detail::widen(detail::predecessor(b))) {}

  [[nodiscard]] Real a() const { return detail::narrow<Real>(this->law().a); }
  [[nodiscard]] Real b() const { return detail::narrow<Real>(this->law().b); }
  [[nodiscard]] Real min() const { return a(); }
  [[nodiscard]] Real max() const { return b(); }
  [[nodiscard]] detail::float_bounds float_support() const { return {this->law().a, greatest_}; }
  [[nodiscard]] detail::cheap_map as_cheap() const {
    using to = detail::cheap_map::to;
    const detail::uniform_law& law = this->law();
    const bool is_unit = detail::bits_of(law.a) == 0 && law.b == 1;
    if (sizeof(Real) == 4) return {is_unit ? to::unit_float : to::nothing};
    if (!law.overflow_free) return {};
    return {is_unit ? to::unit_double : to::scaled_double, law.a, law.b};
  }

 private:
  double greatest_;
};

}  // namespace seedlot
