#include "bits/class_laws.hpp"

#include <array>
#include <cmath>

#include "bits/parameters.hpp"

namespace seedlot::battery::detail {
namespace {

/// The chance that a random 32 by 32 matrix over GF(2) has this rank.
double chance_of_rank(int rank) {
  double chance = std::exp2(rank * (64 - rank) - 1024);
  for (int i = 0; i < rank; ++i) {
    const double free_row = 1 - std::exp2(i - 32);
    chance *= free_row * free_row / (1 - std::exp2(i - rank));
  }
  return chance;
}

/// The compound Poisson limit that NIST's program uses, at its parameter 1.
std::array<double, 6> limiting_overlap_law() {
  const double none = std::exp(-1.0);
  std::array<double, 6> law{none, none / 2, none * 3 / 8, none * 13 / 48, none * 73 / 384};
  law[5] = 1 - law[0] - law[1] - law[2] - law[3] - law[4];
  return law;
}

}  // namespace

std::span<const double> longest_run_law(int classes, bool as_nist) {
  static constexpr std::array of_8{55.0 / 256, 94.0 / 256, 59.0 / 256, 48.0 / 256};
  static constexpr std::array of_128{0.1174035788, 0.242955959, 0.249363483,
                                     0.17517706,   0.102701071, 0.112398847};
  static constexpr std::array of_10000{
      0.08663231107995278, 0.2082006483876034,  0.24841858194169955, 0.19391278674165693,
      0.12145848508900442, 0.06801108930393995, 0.07336609745614298};
  static constexpr std::array nist_10000{0.0882, 0.2092, 0.2483, 0.1933, 0.1208, 0.0675, 0.0727};
  if (classes == 4) return of_8;
  if (classes == 6) return of_128;
  return as_nist ? nist_10000 : of_10000;
}

std::span<const double> overlap_law(bool as_nist) {
  static constexpr std::array exact{0.36409105321672786, 0.1856589001062404,  0.1393811304590327,
                                    0.10057114399877812, 0.07043232634639846, 0.13986544587282249};
  static const std::array nist = limiting_overlap_law();
  return as_nist ? nist : exact;
}

std::span<const double> complexity_law(bool as_nist) {
  static constexpr std::array exact{1.0 / 96, 1.0 / 32, 0.125, 0.5, 0.25, 1.0 / 16, 1.0 / 48};
  static constexpr std::array nist{0.01047, 1.0 / 32, 0.125, 0.5, 0.25, 1.0 / 16, 0.020833};
  return as_nist ? nist : exact;
}

std::span<const double> rank_law() {
  static const std::array law{chance_of_rank(32), chance_of_rank(31),
                              1 - chance_of_rank(32) - chance_of_rank(31)};
  return law;
}

// A cycle reaches the state with chance 1 / (2 distance), and escapes from it with the same chance.
std::span<const double> excursion_law(int distance) {
  static constexpr auto laws = [] {
    std::array<std::array<double, 6>, excursion_reach> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double escape = 0.5 / static_cast<double>(i + 1);
      double remaining = escape;
      all[i][0] = 1 - escape;
      for (std::size_t visits = 1; visits < 5; ++visits) {
        all[i][visits] = remaining * escape;
        remaining *= 1 - escape;
      }
      all[i][5] = remaining;
    }
    return all;
  }();
  return laws.at(distance - 1);
}

}  // namespace seedlot::battery::detail
