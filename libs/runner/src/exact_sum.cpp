#include <seedlot/runner/exact_sum.hpp>

#include <algorithm>
#include <array>

namespace seedlot::runner {

exact_sum exact_sum::minus(const exact_sum& other) const {
  exact_sum difference;
  difference.low_ = low_ - other.low_;
  difference.top_ = top_ - other.top_ - (low_ < other.low_ ? 1 : 0);
  return difference;
}

exact_sum exact_sum::times(std::uint64_t factor) const {
  const seedlot::detail::wide middle = seedlot::detail::multiply(low_.high, factor);
  exact_sum product;
  product.low_ = {middle.low, 0};
  product.top_ = top_ * factor + middle.high;
  product.add_product(low_.low, factor);
  return product;
}

std::string exact_sum::to_string() const {
  constexpr std::uint64_t half = 0xffffffff;
  std::array<std::uint64_t, 6> halves{top_ >> 32,       top_ & half,    low_.high >> 32,
                                      low_.high & half, low_.low >> 32, low_.low & half};
  std::string digits;
  do {
    std::uint64_t remainder = 0;
    for (std::uint64_t& part : halves) {
      part |= remainder << 32;
      remainder = part % 10;
      part /= 10;
    }
    digits += static_cast<char>('0' + remainder);
  } while (halves != decltype(halves){});
  std::reverse(digits.begin(), digits.end());
  return digits;
}

double exact_sum::to_double() const {
  return (static_cast<double>(top_) * 0x1p64 + static_cast<double>(low_.high)) * 0x1p64 +
         static_cast<double>(low_.low);
}

}  // namespace seedlot::runner
