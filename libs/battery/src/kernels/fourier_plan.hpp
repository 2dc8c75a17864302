#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace seedlot::battery::detail {

/// The most doubles in a vector of any instruction set.
inline constexpr std::size_t most_lanes = 8;

struct unit_root {
  double re;
  double im;
};

/// exp(-2 pi i k / n).
[[nodiscard]] unit_root root_of_unity(std::uint64_t k, std::uint64_t n);

/// Whether n has no prime factor above 5, as the transforms need.
[[nodiscard]] bool is_smooth(std::size_t n);
/// The largest divisor of n that is at most its square root.
[[nodiscard]] std::size_t middle_divisor(std::size_t n);

/// An in-place transform of one short line, by decimation in frequency.
struct line_plan {
  /// Cuts each block of `radix * stride` points into `radix` blocks.
  struct stage {
    std::size_t radix;
    std::size_t stride;
    std::vector<unit_root> twiddles;  ///< radix - 1 for each offset below the stride.
  };

  explicit line_plan(std::size_t points);

  std::size_t length;
  std::vector<stage> stages;
  /// Where each frequency ends up, with frequency `length` standing for 0.
  std::vector<std::uint32_t> place;
};

/// The four-step transform: lay the points out in rows, transform down the columns, multiply by
/// twiddles, transform along the rows. Row r then holds the frequencies r, r + rows, ...
struct grid_plan {
  grid_plan(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t size() const { return down.length * across.length; }

  line_plan down;
  line_plan across;
  /// Each column's twiddle in row 1, padded for whole vectors.
  std::vector<double> twiddle_re;
  std::vector<double> twiddle_im;
};

/// Doubles aligned for any vector, allocated on first use.
class aligned_reals {
 public:
  [[nodiscard]] double* with_room_for(std::size_t count) {
    if (blocks_.size() * most_lanes < count) blocks_.resize(count / most_lanes + 1);
    return reinterpret_cast<double*>(blocks_.data());
  }

 private:
  struct alignas(most_lanes * sizeof(double)) block {
    std::array<double, most_lanes> values;
  };
  std::vector<block> blocks_;
};

/// One thread's working memory.
struct fourier_memory {
  aligned_reals line;
  aligned_reals tiles;
  aligned_reals re;
  aligned_reals im;
};

}  // namespace seedlot::battery::detail
