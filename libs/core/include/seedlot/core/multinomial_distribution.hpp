#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include <seedlot/core/detail/count_distribution.hpp>
#include <seedlot/core/detail/weights.hpp>
#include <seedlot/core/generate_random.hpp>

namespace seedlot {

namespace detail {

/// The chance of a success, held as the lesser of it and its complement.
struct lesser_chance {
  bool operator==(const lesser_chance&) const = default;

  double p = 0;
  bool of_failure = false;
};

/// Each category takes a binomial share of the trials that are left.
struct multinomial_law {
  multinomial_law(std::uint64_t count, std::span<const double> weights);
  void values(word_span words, integer_output out) const;
  bool operator==(const multinomial_law&) const = default;

  std::uint64_t trials;
  std::vector<double> probabilities;
  std::vector<lesser_chance> shares;
};

}  // namespace detail

/// How many of `t` trials fall in each category, where a trial chooses one in proportion to its
/// weight. The counts add up to `t`. Takes one word for each category.
/// Throws if the weights are empty, over 2^30 in number, negative, not finite or all zero.
template <integer Int = int>
class multinomial_distribution
    : public detail::distribution<multinomial_distribution<Int>, std::vector<Int>> {
 public:
  using value_type = Int;

  multinomial_distribution() : multinomial_distribution(1, {1}) {}
  template <class Range>
  multinomial_distribution(Int t, const Range& weights)
      : law_(detail::as_count(t),
             detail::copy_weights<double>(std::begin(weights), std::end(weights))) {}
  multinomial_distribution(Int t, std::initializer_list<double> weights)
      : law_(detail::as_count(t), weights) {}

  [[nodiscard]] Int t() const { return static_cast<Int>(law_.trials); }
  [[nodiscard]] const std::vector<double>& probabilities() const { return law_.probabilities; }

  [[nodiscard]] std::vector<Int> draw(engine auto& source) const {
    std::vector<Int> counts(values_per_draw());
    detail::map_until_full(counts.data(), 1, source, *this);
    return counts;
  }

  [[nodiscard]] std::size_t words_per_draw() const { return law_.shares.size(); }
  [[nodiscard]] std::size_t values_per_draw() const { return law_.shares.size(); }
  std::size_t map_words(detail::word_span words, Int* out) const {
    law_.values(words, detail::integer_output{out});
    return words.size() / words_per_draw();
  }

  bool operator==(const multinomial_distribution&) const = default;

 private:
  detail::multinomial_law law_;
};

}  // namespace seedlot
