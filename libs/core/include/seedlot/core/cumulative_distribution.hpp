#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include <seedlot/core/detail/weights.hpp>

namespace seedlot {

namespace detail {

/// Running sums of weights, with a guide that narrows each binary search to a few of them.
class running_sums {
 public:
  explicit running_sums(std::vector<double> weights);

  [[nodiscard]] std::size_t size() const { return sums_.size(); }
  [[nodiscard]] std::size_t index_at(double u) const;
  [[nodiscard]] std::size_t index_of(std::uint64_t word) const;
  void indices(word_span words, integer_output out) const;

  bool operator==(const running_sums&) const = default;

 private:
  [[nodiscard]] std::size_t search(std::size_t bucket, double u) const;

  std::vector<double> sums_;
  std::vector<std::uint32_t> guide_;  // the index at each multiple of 2^-guide_bits_
  unsigned guide_bits_ = 0;
};

}  // namespace detail

/// The first index whose running sum of weights exceeds u times their total, in doubles, as a
/// hand-written JavaScript picker finds it. A draw takes one word, and its u is `unit`.
/// Throws if the weights are empty, over 2^30 in number, negative, not finite or all zero.
template <integer Int = int>
class cumulative_distribution : public detail::distribution<cumulative_distribution<Int>, Int> {
 public:
  cumulative_distribution() : cumulative_distribution({1}) {}

  template <detail::weight_iterator Iterator>
  cumulative_distribution(Iterator first, Iterator last)
      : sums_(detail::copy_weights<double>(first, last)) {
    detail::check_index_type<Int>(sums_.size());
  }
  template <detail::weight_range Range>
  explicit cumulative_distribution(const Range& weights)
      : cumulative_distribution(std::begin(weights), std::end(weights)) {}
  cumulative_distribution(std::initializer_list<double> weights)
      : cumulative_distribution(weights.begin(), weights.end()) {}

  [[nodiscard]] Int min() const { return 0; }
  [[nodiscard]] Int max() const { return static_cast<Int>(sums_.size() - 1); }

  /// The index for a given u, such as `mulberry32::next_float()`. Throws unless u is in [0, 1).
  [[nodiscard]] Int pick(double u) const { return static_cast<Int>(sums_.index_at(u)); }

  [[nodiscard]] Int draw(engine auto& source) const {
    return static_cast<Int>(sums_.index_of(next_word(source)));
  }
  std::size_t map_words(detail::word_span words, Int* out) const {
    sums_.indices(words, detail::integer_output{out});
    return words.size();
  }

  bool operator==(const cumulative_distribution&) const = default;

 private:
  detail::running_sums sums_;
};

}  // namespace seedlot
