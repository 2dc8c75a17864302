#include <seedlot/core/cumulative_distribution.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include <maths/exactly.hpp>
#include <seedlot/core/unit.hpp>

namespace seedlot::detail {

running_sums::running_sums(std::vector<double> weights) : sums_(std::move(weights)) {
  // A power of two changes no pick, and keeps the total finite and far from the subnormal numbers.
  const double greatest = check_weights(sums_);
  const double scale = is_safe_term(greatest)           ? 1
                       : rank_of(greatest) > rank_of(1) ? 0x1p-64
                                                        : 0x1p512;
  exactly([&] {
    double sum = 0;
    for (double& weight : sums_) weight = sum += weight * scale;
  });

  guide_bits_ = std::min(static_cast<unsigned>(std::bit_width(size())) + 1, 24U);
  guide_.resize((std::size_t{1} << guide_bits_) + 1);
  const double step = 1 / static_cast<double>(guide_.size() - 1);
  std::uint32_t index = 0;
  for (std::size_t k = 0; k < guide_.size(); ++k) {
    const std::uint64_t target = bits_of(static_cast<double>(k) * step * sums_.back());
    while (index + 1 < size() && bits_of(sums_[index]) <= target) ++index;
    guide_[k] = index;
  }
}

// The sums are compared by their bits, since the first ones may be subnormal.
std::size_t running_sums::search(std::size_t bucket, double u) const {
  const std::uint64_t target = magnitude_bits(u * sums_.back());
  const auto passed = [target](double sum) { return bits_of(sum) <= target; };
  const double* first = &sums_[guide_[bucket]];
  first += passed(*first) ? 1 : 0;
  if (passed(*first)) first = std::partition_point(first, &sums_[guide_[bucket + 1]], passed);
  return static_cast<std::size_t>(first - sums_.data());
}

std::size_t running_sums::index_at(double u) const {
  require(rank_of(u) >= 0 && rank_of(u) < rank_of(1),
          "cumulative_distribution: u must be at least 0 and below 1");
  const auto bucket = static_cast<std::uint32_t>(u * static_cast<double>(1U << guide_bits_));
  if (rank_of(u) >= rank_of(0x1p-64)) return search(bucket, u);
  return exactly([&] { return search(bucket, u); });
}

std::size_t running_sums::index_of(std::uint64_t word) const {
  return search(static_cast<std::size_t>(word >> (64 - guide_bits_)), unit_of(word));
}

void running_sums::indices(word_span words, integer_output out) const {
  out.visit([&]<class Narrow>(Narrow* next) {
    for (const std::uint64_t word : words) *next++ = static_cast<Narrow>(index_of(word));
  });
}

}  // namespace seedlot::detail
