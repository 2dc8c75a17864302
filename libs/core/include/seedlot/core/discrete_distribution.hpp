#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

#include <seedlot/core/detail/alias_table.hpp>
#include <seedlot/core/detail/weights.hpp>

namespace seedlot {

/// An index in proportion to its weight, in constant time. A zero weight is never picked.
///
/// Weights of an integer type are exact: a pick takes one word, and one more per rejection. Their
/// sum must fit in 64 bits. With weights of a floating type a pick takes one word.
/// Throws if the weights are empty, over 2^30 in number, negative, not finite or all zero.
template <integer Int = int>
class discrete_distribution : public detail::distribution<discrete_distribution<Int>, Int> {
 public:
  static constexpr bool draws_inline = true;

  discrete_distribution() : discrete_distribution({1}) {}

  template <detail::weight_iterator Iterator>
  discrete_distribution(Iterator first, Iterator last)
      : table_(detail::copy_weights<stored<decltype(*first)>>(first, last)) {
    detail::check_index_type<Int>(table_.size());
  }
  template <detail::weight_range Range>
  explicit discrete_distribution(const Range& weights)
      : discrete_distribution(std::begin(weights), std::end(weights)) {}
  template <integer Weight>
  discrete_distribution(std::initializer_list<Weight> weights)
      : discrete_distribution(weights.begin(), weights.end()) {}
  discrete_distribution(std::initializer_list<double> weights)
      : discrete_distribution(weights.begin(), weights.end()) {}

  /// The weights are `weight_at` of the midpoints of `count` equal steps from `low` to `high`.
  template <class Function>
  discrete_distribution(std::size_t count, double low, double high, Function weight_at)
      : discrete_distribution(weights_at(detail::midpoints(count, low, high), weight_at)) {}

  [[nodiscard]] std::vector<double> probabilities() const { return table_.probabilities(); }
  [[nodiscard]] Int min() const { return 0; }
  [[nodiscard]] Int max() const { return static_cast<Int>(table_.size() - 1); }

  [[nodiscard]] Int draw(engine auto& source) const {
    for (;;) {
      const std::uint64_t outcome = table_.outcome_of(next_word(source));
      if (outcome != table_.size()) [[likely]] {
        return static_cast<Int>(outcome);
      }
    }
  }
  std::size_t map_words(detail::word_span words, Int* out) const {
    return table_.outcomes(words, detail::integer_output{out});
  }

  bool operator==(const discrete_distribution&) const = default;

 private:
  template <class Weight>
  using stored =
      std::conditional_t<std::is_integral_v<std::remove_cvref_t<Weight>>, std::uint64_t, double>;

  static std::vector<double> weights_at(std::vector<double> points, auto& weight_at) {
    for (double& point : points) point = weight_at(point);
    return points;
  }

  detail::alias_table table_;
};

}  // namespace seedlot
