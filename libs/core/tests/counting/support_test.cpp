// Searches for accepted parameters and words that give a value outside the support, a fill that
// differs from single draws, or a hang.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include <seedlot/core/below.hpp>
#include <seedlot/core/instruction_set.hpp>
#include <seedlot/core/unit.hpp>
#include <seedlot/testing/scripted_engine.hpp>

#include "counts.hpp"

namespace seedlot::testing {
namespace {

/// Parameters of every size, from one seed that RapidCheck chooses.
class any_parameters {
 public:
  explicit any_parameters(std::uint64_t seed) : source_(seed) {}

  count whole() { return static_cast<count>(source_() >> 1 >> below(source_, 64)); }
  count up_to(count most) {
    const count part = whole() % (most / 2 + 1);
    return below(source_, 2) == 0 ? part : most - part;
  }
  double positive() {
    const std::uint64_t range = below(source_, 4);
    if (range == 0) return std::bit_cast<double>(source_() >> 1 >> 12 * below(source_, 2));
    return std::exp2((unit(source_) - 0.4) * (range == 1 ? 110 : 14));
  }
  double chance() {
    const double p = 1 / (1 + positive());
    return below(source_, 2) == 0 ? p : 1 - p;
  }

  /// Random words, some with long runs of equal bits at either end.
  std::vector<std::uint64_t> words(std::size_t width = 1) {
    std::vector<std::uint64_t> made(width * (2 + below(source_, 2 << below(source_, 12))));
    for (std::uint64_t& word : made) {
      const std::uint64_t flip = 0 - below(source_, 2);
      const std::uint64_t form = below(source_, 8);
      const std::uint64_t run = below(source_, 64);
      word = flip ^ (form == 0 ? source_() >> run : form == 1 ? source_() << run : source_());
    }
    made.front() = 0;
    made.back() = ~0ULL;
    return made;
  }

 private:
  sim::rng source_;
};

/// Tries many parameters, of which some are refused.
void check_support(std::uint64_t seed, auto make) {
  any_parameters any{seed};
  int accepted = 0;
  for (int tries = 0; tries < 30; ++tries) {
    try {
      const auto law = make(any);
      const std::vector<std::uint64_t> words = any.words();
      scripted_engine one_by_one{words};
      std::vector<count> singles(words.size());
      for (count& value : singles) {
        value = law(one_by_one);
        if (value < law.min() || value > law.max()) RC_FAIL("outside the support");
      }
      for (const instruction_set set : available_instruction_sets()) {
        use_instruction_set(set);
        scripted_engine in_bulk{words};
        std::vector<count> values(words.size());
        generate_random(values, in_bulk, law);
        RC_ASSERT(values == singles);
      }
      ++accepted;
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
  RC_ASSERT(accepted > 0);
}

RC_GTEST_PROP(CountingSupport, Poisson, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) { return poisson{any.positive()}; });
}

RC_GTEST_PROP(CountingSupport, Binomial, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) { return binomial{any.whole(), any.chance()}; });
}

RC_GTEST_PROP(CountingSupport, Geometric, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) { return geometric{any.chance()}; });
}

RC_GTEST_PROP(CountingSupport, NegativeBinomial, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) {
    return negative_binomial{any.positive(), any.chance()};
  });
}

RC_GTEST_PROP(CountingSupport, Hypergeometric, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) {
    const count all = any.whole();
    return hypergeometric{all, any.up_to(all), any.up_to(all)};
  });
}

RC_GTEST_PROP(CountingSupport, Zipf, (std::uint64_t seed)) {
  check_support(seed, [](any_parameters& any) { return zipf{any.whole(), any.positive()}; });
}

RC_GTEST_PROP(CountingSupport, Multinomial, (std::uint64_t seed)) {
  any_parameters any{seed};
  const auto weight = [&] { return std::fmin(any.positive(), 1.7e308); };
  const std::vector<double> weights{weight(), 0, weight(), weight(), weight(), 0};
  const multinomial law{any.whole(), weights};
  const std::vector<std::uint64_t> words = any.words(weights.size());
  scripted_engine in_bulk{words};
  std::vector<count> values(words.size());
  generate_random(values, in_bulk, law);

  scripted_engine one_by_one{words};
  for (auto next = values.begin(); next != values.end(); next += 6) {
    const std::vector<count> counts = law(one_by_one);
    RC_ASSERT(std::equal(counts.begin(), counts.end(), next));
    RC_ASSERT(std::accumulate(counts.begin(), counts.end(), count{0}) == law.t());
    RC_ASSERT(*std::min_element(counts.begin(), counts.end()) == 0);
    RC_ASSERT(counts[1] + counts[5] == 0);
  }
}

}  // namespace
}  // namespace seedlot::testing
