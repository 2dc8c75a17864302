#pragma once

#include <cstddef>
#include <cstdint>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>

namespace seedlot {

/// True with probability p: `unit < p`. Takes one word, even if p is 0 or 1.
class bernoulli_distribution : public detail::distribution<bernoulli_distribution, bool> {
 public:
  static constexpr bool draws_inline = true;

  bernoulli_distribution() : bernoulli_distribution(0.5) {}
  explicit bernoulli_distribution(double p) : p_(p) {
    detail::require(detail::is_probability(p), "bernoulli_distribution: p must be from 0 to 1");
    // The ceiling of p * 2^53, found so that a subnormal p counts as above zero.
    const double scaled = p * 0x1p53;
    const auto whole = static_cast<std::int64_t>(scaled);
    const bool inexact = whole == 0 ? detail::rank_of(p) > 0 : static_cast<double>(whole) < scaled;
    true_units_ = static_cast<std::uint64_t>(whole) + (inexact ? 1 : 0);
  }

  [[nodiscard]] double p() const { return p_; }
  [[nodiscard]] bool min() const { return false; }
  [[nodiscard]] bool max() const { return true; }

  [[nodiscard]] bool draw(engine auto& source) const {
    return (next_word(source) >> 11) < true_units_;
  }
  std::size_t map_words(detail::word_span words, bool* out) const;
  [[nodiscard]] detail::cheap_map as_cheap() const {
    return {.kind = detail::cheap_map::to::coin, .count = true_units_};
  }

  bool operator==(const bernoulli_distribution&) const = default;

 private:
  double p_;
  std::uint64_t true_units_;
};

}  // namespace seedlot
