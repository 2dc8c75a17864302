#include <cstdint>

#include <catalog/lists.hpp>
#include <seedlot/core/counting.hpp>

namespace seedlot::catalog {

std::vector<entry> counting_entries() {
  using count = std::int64_t;
  return {
      {"poisson",
       "the number of events that come at random, MEAN of them on average",
       {{"MEAN", kind::real, 1}},
       {100.0},
       [](const arguments& a) { return erase(poisson_distribution<count>{a.real(0)}); }},
      {"binomial",
       "the number of successes in N trials, each with the chance P",
       {{"N", kind::integer, 1}, {"P", kind::real, 0.5}},
       {100.0, 0.3},
       [](const arguments& a) {
         return erase(binomial_distribution{a.integer(0), a.real(1)});
       }},
      {"geometric",
       "the number of failures, from 0, before a success with the chance P",
       {{"P", kind::real, 0.5}},
       {0.1},
       [](const arguments& a) { return erase(geometric_distribution<count>{a.real(0)}); }},
      {"negative-binomial",
       "the number of failures before K successes, each with the chance P",
       {{"K", kind::real, 1}, {"P", kind::real, 0.5}},
       {3.0, 0.03},
       [](const arguments& a) {
         return erase(negative_binomial_distribution<count>{a.real(0), a.real(1)});
       }},
      {"hypergeometric",
       "the number of marked items among DRAWS taken without replacement",
       {{"POPULATION", kind::integer}, {"MARKED", kind::integer}, {"DRAWS", kind::integer}},
       {80.0, 20.0, 10.0},
       [](const arguments& a) {
         return erase(hypergeometric_distribution{a.integer(0), a.integer(1), a.integer(2)});
       }},
      {"zipf",
       "a rank from 1 to N, in proportion to 1 / rank^S",
       {{"N", kind::integer}, {"S", kind::real, 1}},
       {1e6, 1.1},
       [](const arguments& a) {
         return erase(zipf_distribution{a.integer(0), a.real(1)});
       }},
      {"multinomial",
       "how many of N trials fall in each category, in proportion to its weight",
       {{"N", kind::integer}, {"WEIGHT", kind::reals}},
       {100.0, std::vector<double>{0.1, 0.2, 0.3, 0.15, 0.25}},
       [](const arguments& a) {
         return erase(multinomial_distribution{a.integer(0), a.reals(1)});
       }},
  };
}

}  // namespace seedlot::catalog
