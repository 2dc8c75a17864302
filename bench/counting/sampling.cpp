// Sampling without replacement, and weights that change. Times are for each item chosen or offered.

#include "sampling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <seedlot/bench/comparison.hpp>

namespace seedlot::bench {
namespace {

using index_array = std::span<std::uint64_t>;

/// The size is k, and n is `sparseness` times that.
void add_k_of_n(const std::string& work, std::uint64_t sparseness) {
  add<std::uint64_t>(work, "seedlot", sim::rng{1}, [=](index_array out, sim::rng& source) {
    sample_indices(sparseness * out.size(), out, source);
  });
  if (sparseness > 16) return;  // std::sample takes time in proportion to n
  add<std::uint64_t>(
      work, "libstdc++", plain_xoshiro{},
      [=, all = std::vector<std::uint32_t>{}](index_array out, plain_xoshiro& source) mutable {
        all.resize(sparseness * out.size());
        std::sample(all.begin(), all.end(), out.begin(), out.size(), source);
      });
}

template <class Weight>
void add_changing_weights(const std::string& work) {
  std::vector<Weight> weights(1000);
  std::iota(weights.begin(), weights.end(), 1);
  add<std::uint64_t>(work, "single", sim::rng{1},
                     [urn = changing_weights{weights}](index_array out, sim::rng& source) mutable {
                       for (std::uint64_t& index : out) {
                         index = urn(source);
                         urn.set(index, 1 + index % 7);
                       }
                     });
}

}  // namespace

void add_sampling() {
  add_k_of_n("k of 8k", 8);
  add_k_of_n("k of a billion k", 1000000000);
  add<std::uint64_t>("reservoir of 10", "single", sim::rng{1},
                     [](index_array offered, sim::rng& source) {
                       reservoir<std::uint64_t> kept{10};
                       for (const std::uint64_t item : offered) kept.offer(item, source);
                       benchmark::DoNotOptimize(kept.items().data());
                     });
  add_changing_weights<double>("pick, change 1000 reals");
  add_changing_weights<int>("pick, change 1000 ints");
}

}  // namespace seedlot::bench
