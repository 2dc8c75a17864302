#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/core/detail/distribution.hpp>

// What the Poisson, binomial and hypergeometric laws share. A narrow law is inverted by walking
// along its running sum, and a wide one is drawn by rejection under a hat. Offsets are from the
// sampler's origin, in two's complement.

namespace seedlot::detail {

/// Masses from `first` on. Step k multiplies the mass by (gain + gain_slope k) / (loss + loss_slope
/// k), and then, unless `rest` is 0, by (room - k) / (rest + k).
struct count_walk {
  double first;
  double gain;
  double gain_slope;
  double loss;
  double loss_slope;
  double room;
  double rest;
  std::uint64_t steps;
};

/// A word's top 53 bits times `scale` are its target. One below `split` is sought among the offsets
/// -1, -2, ..., and the rest, less `split`, among 0, 1, ...
struct count_inversion {
  double scale;
  double split;
  count_walk sides[2];
  unsigned stride;  // how many more fours of sums to compare before a branch; it changes no value
};

/// A hat for transformed rejection, and bounds on the law under it. `Real` may be a vector.
template <class Real>
struct count_hat {
  Real fraction;  // of the mean, whose whole part is the origin
  Real tail;
  Real body;
  Real height;
  Real box;  // away from the hat's ends, low bits below this are accepted
  Real per_deviation;
  Real terms[5];  // of the logarithm of the law, as a polynomial in standard deviations
  Real error;     // the unit of that polynomial's error
};

/// The law as a product of Poisson laws. When the count goes up by one, so do the first cell and
/// the last of four, and the other two go down.
struct count_cells {
  double means[4];  // 0 where there is no such cell
  double reach;     // the greatest offset drawn
};

struct count_rejection {
  count_hat<double> hat;
  count_cells cells;
};

/// An inversion worked out in advance. Empty if that would not pay.
struct count_table {
  /// Up to `limit`, a word's top 53 bits give `offset`, or are rejected.
  struct stretch {
    std::uint64_t limit;
    std::int16_t offset;
    bool rejected;
  };
  static constexpr std::int16_t unsettled = 1 << 14;

  std::vector<stretch> stretches;
  /// By a word's top bits: its offset, or `unsettled` plus the first stretch that it may lie in.
  std::vector<std::int16_t> guide;
  unsigned shift = 0;
};

struct count_sampler {
  [[nodiscard]] std::uint64_t value(std::uint64_t word) const;
  [[nodiscard]] count_table table_for(std::size_t draws) const;
  void values(word_span words, integer_output out, const count_table& table = {}) const;

  [[nodiscard]] std::uint64_t at(std::uint64_t offset) const {
    return origin + ((offset ^ downward) - downward);
  }

  std::uint64_t origin = 0;
  std::uint64_t downward = 0;  // all ones if offsets count down from the origin
  bool inverts = true;
  union {
    count_inversion inversion;
    count_rejection rejection;
  };
};

}  // namespace seedlot::detail
