#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

#include <seedlot/core/below.hpp>
#include <seedlot/core/detail/sum_tree.hpp>
#include <seedlot/core/detail/weights.hpp>
#include <seedlot/core/sample.hpp>

namespace seedlot {

namespace detail {

template <class Given>
using weight_type = std::conditional_t<std::is_integral_v<Given>, std::uint64_t, double>;

/// A fraction must not be cut off silently to make a whole-number weight.
template <class Given, class Weight>
concept weight_for = integer<Given> ||(real<Given>&& std::same_as<Weight, double>);

}  // namespace detail

/// Picks an index in proportion to weights that may change between picks. A pick and a change each
/// take O(log n) time. A zero weight is never picked, and all the weights may be zero for a while.
///
/// With `std::uint64_t` weights a pick is exact, by `below(total())`, and the total must fit in 64
/// bits. With `double` weights it takes one word. A weight that is negative or not finite, or more
/// than 2^30 of them, is refused and changes nothing.
template <class Weight = double>
class changing_weights {
  static constexpr bool exact = std::is_same_v<Weight, std::uint64_t>;
  static_assert(exact || std::is_same_v<Weight, double>, "weights are double or std::uint64_t");

 public:
  changing_weights() : weights_(std::span<const Weight>{}) {}
  template <class Range>
  explicit changing_weights(const Range& weights)
      : weights_(detail::copy_weights<Weight>(std::begin(weights), std::end(weights))) {
    // As a constraint, this would make deduction prefer the default Weight to the guide below.
    static_assert(detail::weight_for<detail::element_of<const Range>, Weight>,
                  "weights must be numbers, and integers for changing_weights<std::uint64_t>");
  }
  template <detail::weight_for<Weight> Given = Weight>
  changing_weights(std::initializer_list<Given> weights)
      : weights_(detail::copy_weights<Weight>(weights.begin(), weights.end())) {}

  [[nodiscard]] std::size_t size() const { return weights_.sums().size(); }
  [[nodiscard]] std::span<const Weight> weights() const { return weights_.sums().weights(); }
  /// Infinite while real weights add up to more than a double holds; picks are still right.
  [[nodiscard]] Weight total() const { return weights_.sums().total(); }

  void set(std::size_t index, detail::weight_for<Weight> auto weight) {
    detail::require(index < size(), "changing_weights: the index must be below size()");
    weights_.set(index, convert(weight));
  }
  void push_back(detail::weight_for<Weight> auto weight) { weights_.set(size(), convert(weight)); }

  /// Throws before drawing if no weight is above zero.
  [[nodiscard]] std::size_t operator()(engine auto&& source) const {
    detail::require(is_above_zero(total()), "changing_weights: no weight is above 0");
    if constexpr (exact) {
      return weights_.index_at(below(source, total()));
    } else {
      return weights_.index_of(next_word(source));
    }
  }

  /// Picks an index and sets its weight to zero.
  std::size_t take(engine auto&& source) {
    const std::size_t index = (*this)(source);
    weights_.set(index, 0);
    return index;
  }

  /// Takes k different indices, in the order drawn. Throws before drawing unless at least k weights
  /// are above zero. Counting them may need a pass over the weights.
  [[nodiscard]] std::vector<std::size_t> take(detail::count_argument k, engine auto&& source) {
    std::size_t found = 0;
    for (auto next = weights().begin(); found < k.value && next != weights().end(); ++next) {
      found += is_above_zero(*next) ? 1 : 0;
    }
    detail::require(found == k.value, "more picks are wanted than there are weights above 0");
    std::vector<std::size_t> indices(found);
    for (std::size_t& index : indices) index = take(source);
    return indices;
  }

 private:
  static bool is_above_zero(std::uint64_t weight) { return weight != 0; }
  static bool is_above_zero(double weight) { return detail::magnitude_bits(weight) != 0; }

  template <class Given>
  static Weight convert(Given weight) {
    if constexpr (real<Given>) {
      return detail::widen(weight);
    } else {
      if constexpr (std::is_signed_v<Given>) {
        detail::require(weight >= 0, "a weight must not be negative");
      }
      return static_cast<Weight>(weight);
    }
  }

  std::conditional_t<exact, detail::whole_weights, detail::real_weights> weights_;
};

template <class Range>
changing_weights(const Range&)
    -> changing_weights<detail::weight_type<detail::element_of<const Range>>>;
template <detail::weight_for<double> Given>
changing_weights(std::initializer_list<Given>) -> changing_weights<detail::weight_type<Given>>;

/// k different indices in the order drawn, each in proportion to its weight among those still left.
/// Exact for weights of an integer type. Takes one word each, and for integers one more per
/// rejection. Throws before drawing unless at least k weights are above zero.
template <class Range>
[[nodiscard]] std::vector<std::size_t> sample_weighted(const Range& weights,
                                                       detail::count_argument k,
                                                       engine auto&& source) {
  return changing_weights(weights).take(k, source);
}

}  // namespace seedlot
