#pragma once

#include <seedlot/battery/bit_sequence.hpp>

#include <vector>

#include "kernels/fourier_plan.hpp"

namespace seedlot::battery::detail {

/// The tables for the discrete Fourier transform test at one length, which may be any number.
class spectrum {
 public:
  explicit spectrum(std::size_t n);

  /// How many of the frequencies 0 to n / 2 - 1 have a modulus under sqrt(n ln 20).
  [[nodiscard]] std::uint64_t count_quiet_bins(const bit_sequence& bits,
                                               fourier_memory& memory) const;
  [[nodiscard]] std::size_t working_bytes() const;

 private:
  [[nodiscard]] std::uint64_t count_by_convolution(double limit, const bit_sequence& bits,
                                                   fourier_memory& memory) const;

  grid_plan plan_;
  // Only for a length with a prime factor above 5.
  std::vector<unit_root> chirp_;
  std::vector<double> filter_re_;
  std::vector<double> filter_im_;
};

}  // namespace seedlot::battery::detail
