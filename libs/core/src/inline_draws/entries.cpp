#include <algorithm>
#include <cstdint>

#include <catalog/lists.hpp>
#include <seedlot/core/bernoulli_distribution.hpp>
#include <seedlot/core/cumulative_distribution.hpp>
#include <seedlot/core/discrete_distribution.hpp>
#include <seedlot/core/exponential_distribution.hpp>
#include <seedlot/core/normal_distribution.hpp>
#include <seedlot/core/uniform_int_distribution.hpp>
#include <seedlot/core/uniform_real_distribution.hpp>

namespace seedlot::catalog {
namespace {

/// Bernoulli draws as 0 and 1.
struct zero_or_one {
  using result_type = std::int64_t;

  std::int64_t operator()(engine auto& source) const { return coin(source) ? 1 : 0; }
  std::size_t map_words(detail::word_span words, std::int64_t* out) const {
    bool flips[512];
    for (std::size_t done = 0; done < words.size(); done += std::size(flips)) {
      const auto next = words.subspan(done, std::min(words.size() - done, std::size(flips)));
      std::copy_n(flips, coin.map_words(next, flips), out + done);
    }
    return words.size();
  }

  bernoulli_distribution coin;
};

}  // namespace

std::vector<entry> inline_entries() {
  const std::vector<double> some_weights{0.5, 3.25, 0, 7, 1.125};
  return {
      {"int",
       "a uniform whole number from LO to HI, both included",
       {{"LO", kind::integer}, {"HI", kind::integer}},
       {0.0, 999.0},
       [](const arguments& a) {
         return erase(uniform_int_distribution{a.integer(0), a.integer(1)});
       }},
      {"uniform",
       "a uniform number from LO up to but not including HI",
       {{"LO", kind::real, 0}, {"HI", kind::real, 1}},
       {0.0, 1.0},
       [](const arguments& a) {
         return erase(uniform_real_distribution{a.real(0), a.real(1)});
       }},
      {"bernoulli",
       "1 with probability P, else 0",
       {{"P", kind::real, 0.5}},
       {0.3},
       [](const arguments& a) { return erase(zero_or_one{bernoulli_distribution{a.real(0)}}); }},
      {"normal",
       "the normal (Gaussian) distribution",
       {{"MEAN", kind::real, 0}, {"SD", kind::real, 1}},
       {1.5, 3.0},
       [](const arguments& a) {
         return erase(normal_distribution{a.real(0), a.real(1)});
       }},
      {"exponential",
       "the exponential distribution with the mean 1 / RATE",
       {{"RATE", kind::real, 1}},
       {0.3},
       [](const arguments& a) { return erase(exponential_distribution{a.real(0)}); }},
      {"discrete",
       "an index from 0, in proportion to its weight, by an alias table",
       {{"WEIGHT", kind::reals}},
       {some_weights},
       [](const arguments& a) { return erase(discrete_distribution<std::int64_t>{a.reals(0)}); }},
      {"cumulative",
       "an index from 0, in proportion to its weight, by running sums",
       {{"WEIGHT", kind::reals}},
       {some_weights},
       [](const arguments& a) { return erase(cumulative_distribution<std::int64_t>{a.reals(0)}); }},
  };
}

}  // namespace seedlot::catalog
