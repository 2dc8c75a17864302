// A length with large prime factors uses Bluestein's identity 2jk = j^2 + k^2 - (k - j)^2, which
// makes its transform a convolution with a chirp. That can be padded to a smooth length.

#include "bits/spectrum.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/kernels.hpp"

namespace seedlot::battery::detail {
namespace {

grid_plan grid_for(std::size_t n) {
  if (is_smooth(n)) return {middle_divisor(n), n / middle_divisor(n)};
  // Only the first n / 2 outputs must be free of wrap-around.
  std::size_t squares = (n + n / 2) / (most_lanes * most_lanes) + 1;
  while (!is_smooth(squares)) ++squares;
  const std::size_t side = middle_divisor(squares);
  return {most_lanes * side, most_lanes * (squares / side)};
}

}  // namespace

spectrum::spectrum(std::size_t n) : plan_{grid_for(n)} {
  if (plan_.size() == n) return;
  const std::size_t padded = plan_.size();
  const double scale = 1 / static_cast<double>(padded);
  chirp_.resize(n);
  filter_re_.resize(padded);
  filter_im_.resize(padded);
  const auto set_filter = [&](std::size_t at, unit_root chirp) {
    filter_re_[at] = chirp.re * scale;
    filter_im_[at] = -chirp.im * scale;
  };
  for (std::size_t j = 0; j < n; ++j) {
    chirp_[j] = root_of_unity(std::uint64_t{j} * j, 2 * n);
    if (j < n / 2) set_filter(j, chirp_[j]);
    if (j > 0) set_filter(padded - j, chirp_[j]);
  }
  fourier_memory memory;
  transform_points(filter_re_.data(), filter_im_.data(), plan_, memory);
}

std::uint64_t spectrum::count_quiet_bins(const bit_sequence& bits, fourier_memory& memory) const {
  const double limit = static_cast<double>(bits.size()) * std::log(20.0);
  return chirp_.empty() ? count_bins_under(limit, bits, plan_, memory)
                        : count_by_convolution(limit, bits, memory);
}

std::size_t spectrum::working_bytes() const {
  return plan_.size() * sizeof(double) * (chirp_.empty() ? 1 : 4);
}

std::uint64_t spectrum::count_by_convolution(double limit, const bit_sequence& bits,
                                             fourier_memory& memory) const {
  const std::size_t n = bits.size();
  const std::size_t padded = plan_.size();
  double* re = memory.re.with_room_for(padded);
  double* im = memory.im.with_room_for(padded);
  for (std::size_t j = 0; j < n; ++j) {
    const double sign = 2 * static_cast<int>(bits.window(j) >> 63) - 1;
    re[j] = sign * chirp_[j].re;
    im[j] = sign * chirp_[j].im;
  }
  std::fill(re + n, re + padded, 0.0);
  std::fill(im + n, im + padded, 0.0);
  transform_points(re, im, plan_, memory);
  for (std::size_t k = 0; k < padded; ++k) {
    const double product_re = re[k] * filter_re_[k] - im[k] * filter_im_[k];
    im[k] = re[k] * filter_im_[k] + im[k] * filter_re_[k];
    re[k] = product_re;
  }
  transform_points(im, re, plan_, memory);  // exchanging the parts inverts the transform
  std::uint64_t count = 0;
  for (std::size_t k = 0; k < n / 2; ++k) count += re[k] * re[k] + im[k] * im[k] < limit ? 1 : 0;
  return count;
}

}  // namespace seedlot::battery::detail
