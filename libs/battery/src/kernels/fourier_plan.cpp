#include "kernels/fourier_plan.hpp"

#include <bit>
#include <cmath>
#include <numbers>

namespace seedlot::battery::detail {
namespace {

/// Radix 8 uses the most registers, so it is kept for the last stage, which has no twiddles.
std::size_t radix_for(std::size_t block) {
  if (block % 5 == 0) return 5;
  if (block % 3 == 0) return 3;
  if (block == 2) return 2;
  return std::countr_zero(block) % 3 == 0 ? 8 : 4;
}

}  // namespace

unit_root root_of_unity(std::uint64_t k, std::uint64_t n) {
  const double angle = -2 * std::numbers::pi * static_cast<double>(k % n) / static_cast<double>(n);
  return {std::cos(angle), std::sin(angle)};
}

bool is_smooth(std::size_t n) {
  for (const std::size_t prime : {2, 3, 5}) {
    while (n % prime == 0) n /= prime;
  }
  return n == 1;
}

std::size_t middle_divisor(std::size_t n) {
  auto divisor = static_cast<std::size_t>(std::sqrt(static_cast<double>(n)));
  while (n % divisor != 0) --divisor;
  return divisor;
}

line_plan::line_plan(std::size_t points) : length{points}, place(points + 1) {
  for (std::size_t block = length; block > 1;) {
    const std::size_t radix = radix_for(block);
    stage cut{radix, block / radix, {}};
    for (std::size_t offset = 0; offset < cut.stride; ++offset) {
      for (std::size_t k = 1; k < radix; ++k) {
        cut.twiddles.push_back(root_of_unity(offset * k, block));
      }
    }
    block = cut.stride;
    stages.push_back(std::move(cut));
  }
  for (std::size_t frequency = 0; frequency < length; ++frequency) {
    std::size_t digits = frequency;
    for (const stage& cut : stages) {
      place[frequency] += static_cast<std::uint32_t>(digits % cut.radix * cut.stride);
      digits /= cut.radix;
    }
  }
}

grid_plan::grid_plan(std::size_t rows, std::size_t columns) : down{rows}, across{columns} {
  for (std::size_t column = 0; column < columns + 2 * most_lanes; ++column) {
    const unit_root twiddle = root_of_unity(column, size());
    twiddle_re.push_back(twiddle.re);
    twiddle_im.push_back(twiddle.im);
  }
}

}  // namespace seedlot::battery::detail
