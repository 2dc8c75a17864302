#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <seedlot/core/detail/distribution.hpp>

namespace seedlot::detail {

/// Walker's alias table, in integers: it shares the 2^64 words out among the outcomes.
///
/// A whole-number weight w gets w * floor(2^64 / total) words, and the words left over are
/// rejected. A real weight gets its share of all the words, rounded.
class alias_table {
 public:
  explicit alias_table(std::vector<std::uint64_t> weights);
  explicit alias_table(std::span<const double> weights);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The word's outcome, which is `size()` if it is rejected.
  [[nodiscard]] std::uint64_t outcome_of(std::uint64_t word) const {
    const std::uint64_t own = word >> (64 - column_bits_);
    const std::uint64_t column = columns_[static_cast<std::size_t>(own)];
    const std::uint64_t mask = alias_mask_;
    // Written as a mask, since a branch here would be mispredicted half the time.
    const std::uint64_t keep = 0 - std::uint64_t{(word << column_bits_ | mask) < column};
    return (column ^ ((own ^ column) & keep)) & mask;
  }

  /// Writes the outcome of each word that is not rejected, and returns how many there are.
  std::size_t outcomes(word_span words, integer_output out) const;
  [[nodiscard]] std::vector<double> probabilities() const;

  /// The top bits of a word choose a column. The rest are compared with the column's top bits:
  /// below them the outcome is the column's own number, else the alias in its low bits.
  [[nodiscard]] std::span<const std::uint64_t> columns() const { return columns_; }
  [[nodiscard]] unsigned column_bits() const { return column_bits_; }

  bool operator==(const alias_table&) const = default;

 private:
  void lay_out(std::size_t outcomes);
  void build_certain(std::size_t outcome);
  void build(std::vector<std::uint64_t> masses);

  std::vector<std::uint64_t> columns_;
  std::uint64_t alias_mask_ = 0;
  std::size_t size_;
  unsigned column_bits_ = 0;
};

}  // namespace seedlot::detail
