#pragma once

#include <seedlot/battery/outcomes.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace seedlot::battery::detail {

/// The outcomes gathered into classes.
class grouping {
 public:
  /// `classes` stretches of an evenly drawn range.
  static grouping stretches(std::uint64_t range, std::uint64_t classes);
  /// The remainders of an evenly drawn range, by a power of two.
  static grouping remainders(std::uint64_t range, std::uint32_t classes);
  /// Classes of at least `least_chance`, filled with the outcomes in `order`.
  static grouping by_chance(std::span<const double> chances, std::span<const std::uint32_t> order,
                            double least_chance);

  [[nodiscard]] std::size_t class_of(std::uint32_t value) const {
    if (!table_.empty()) return table_[value];
    return range_ == 0 ? value & mask_
                       : static_cast<std::size_t>(value * std::uint64_t{size()} / range_);
  }
  [[nodiscard]] std::size_t size() const { return law_.size(); }
  [[nodiscard]] std::span<const double> law() const { return law_; }
  [[nodiscard]] double least_chance() const;

 private:
  std::vector<double> law_;
  std::vector<std::uint32_t> table_;
  std::uint64_t range_ = 0;
  std::uint32_t mask_ = ~std::uint32_t{0};
};

/// A sample together with the law that its rules imply.
class outcome_model {
 public:
  explicit outcome_model(const outcome_sample& sample);

  const std::span<const std::uint32_t> values;
  const std::uint64_t range;
  const std::size_t selections;
  const std::size_t draws;
  const bool replacement;
  /// The correlation between any function of one selection and the same of another in its draw.
  const double correlation;

  [[nodiscard]] std::span<const std::uint32_t> draw(std::size_t index) const {
    return values.subspan(index * selections, selections);
  }
  /// Values that are independent of each other: all of them or, without replacement, each draw's
  /// first.
  [[nodiscard]] std::span<const std::uint32_t> independent() const {
    return replacement ? values : firsts_;
  }

  /// For each position, its place from 1 in a run of positions that are sorted in every draw.
  /// Empty if there is no such run.
  [[nodiscard]] std::span<const std::uint32_t> sorted_places() const { return sorted_places_; }
  [[nodiscard]] bool is_sorted() const { return !sorted_places_.empty(); }

  [[nodiscard]] bool is_even() const { return chances_.empty(); }
  [[nodiscard]] double chance(std::uint32_t value) const {
    return is_even() ? even_chance_ : chances_[value];
  }
  /// Empty if every outcome is equally likely.
  [[nodiscard]] std::span<const double> chances() const { return chances_; }

  /// The middle of the value's place in the cumulative law, scaled to mean 0 and variance 1.
  [[nodiscard]] double score(std::uint32_t value) const {
    return is_even() ? (value - middle_) * score_step_ : scores_[value];
  }
  [[nodiscard]] double largest_score() const { return largest_score_; }

  /// Classes of a chance of about 1 / `most` or more.
  [[nodiscard]] grouping classes(std::size_t most) const;

 private:
  void weigh(std::span<const double> weights);
  void find_sorted_places(const auto& in_order);

  std::vector<std::uint32_t> firsts_;
  std::vector<std::uint32_t> sorted_places_;
  std::vector<double> chances_;
  std::vector<double> scores_;
  std::vector<std::uint32_t> rarest_first_;
  double even_chance_;
  double middle_;
  double score_step_;
  double largest_score_;
};

}  // namespace seedlot::battery::detail
