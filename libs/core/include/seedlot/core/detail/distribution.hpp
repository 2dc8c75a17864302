#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>

#include <seedlot/core/detail/cheap_map.hpp>
#include <seedlot/core/detail/real_bits.hpp>
#include <seedlot/core/engine.hpp>

namespace seedlot {

/// The types of whole-number results: every integer type of up to 64 bits but `bool`.
template <class Int>
concept integer = std::is_integral_v<Int> && !std::is_same_v<Int, bool> && sizeof(Int) <= 8;

namespace detail {

using word_span = std::span<const std::uint64_t>;

/// The members that <random> gives every distribution.
/// A distribution has no state but its parameters, so it serves as its own `param_type`.
///
/// `Self` adds `Result draw(engine auto&) const` and what `generate_random` asks of a `mapper`.
template <class Self, class Result>
class distribution {
 public:
  using result_type = Result;
  using param_type = Self;
  using distribution_type = Self;

  [[nodiscard]] SEEDLOT_INLINE Result operator()(engine auto&& source) const {
    return self().draw(source);
  }
  [[nodiscard]] Result operator()(engine auto&& source, const Self& parameters) const {
    return parameters.draw(source);
  }

  [[nodiscard]] Self param() const { return self(); }
  void param(const Self& parameters) { static_cast<Self&>(*this) = parameters; }
  void reset() const {}

  bool operator==(const distribution&) const = default;

 protected:
  [[nodiscard]] const Self& self() const { return static_cast<const Self&>(*this); }
};

struct float_bounds {
  double least;
  double greatest;
};

/// `round_to_float` of each value.
void round_to_floats(std::span<const double> values, double low, double high, float* out);

/// A real-valued distribution that is a function of one word.
///
/// `Law` checks and holds the parameters as doubles, and has `==`, `double value(word) const` and
/// `void values(word_span, double*) const`. `Self` adds a constructor and the accessors, and hides
/// `min`, `max` or `float_support` where the support is narrower than the finite numbers.
template <class Self, real Real, class Law>
class real_distribution : public distribution<Self, Real> {
 public:
  [[nodiscard]] Real min() const { return std::numeric_limits<Real>::lowest(); }
  [[nodiscard]] Real max() const { return std::numeric_limits<Real>::max(); }
  /// The least and the greatest float that may be drawn.
  [[nodiscard]] float_bounds float_support() const {
    return {widen(this->self().min()), widen(this->self().max())};
  }

  [[nodiscard]] SEEDLOT_INLINE Real draw(engine auto& source) const {
    const double value = law_.value(next_word(source));
    if constexpr (std::is_same_v<Real, double>) {
      return value;
    } else {
      const auto [low, high] = this->self().float_support();
      return narrow<float>(value, low, high);
    }
  }

  std::size_t map_words(word_span words, Real* out) const {
    if constexpr (std::is_same_v<Real, double>) {
      law_.values(words, out);
    } else {
      constexpr std::size_t chunk = 512;
      double values[chunk];
      const auto [low, high] = this->self().float_support();
      for (std::size_t done = 0; done < words.size(); done += chunk) {
        const std::size_t count = words.size() - done < chunk ? words.size() - done : chunk;
        law_.values(words.subspan(done, count), values);
        round_to_floats({values, count}, low, high, out + done);
      }
    }
    return words.size();
  }

  bool operator==(const real_distribution&) const = default;

 protected:
  explicit real_distribution(Law law) : law_(std::move(law)) {}
  [[nodiscard]] const Law& law() const { return law_; }

 private:
  Law law_;
};

/// Where a kernel writes integers of any width: it stores the low `width` bytes of each.
struct integer_output {
  template <integer Int>
  explicit integer_output(Int* out) : first(out), width(sizeof(Int)) {}

  /// Returns `write(pointer)`, where the pointer is to unsigned integers of that width.
  auto visit(auto write) const {
    if (width == 1) return write(static_cast<std::uint8_t*>(first));
    if (width == 2) return write(static_cast<std::uint16_t*>(first));
    if (width == 4) return write(static_cast<std::uint32_t*>(first));
    return write(static_cast<std::uint64_t*>(first));
  }

  void* first;
  std::size_t width;
};

}  // namespace detail
}  // namespace seedlot
