// The CSV files of reels and of weights. The input is read as the first, and then as the second.

#include <random>
#include <stdexcept>

#include <seedlot/slots.hpp>
#include <seedlot/testing/fuzzing.hpp>

#include "reel_files.hpp"

void seedlot::testing::fuzz(std::string_view input) {
  using slots::role;
  slots::rules rules;
  rules.rows = 2;
  rules.bet = 1;
  rules.pay = slots::pay_kind::ways;
  rules.symbols = {{"A", role::paying, {{2, 5}}},
                   {"a", role::paying, {{1, 1}}},
                   {"1", role::paying, {{2, 3}}},
                   {"Wild", role::wild}};
  const std::string path = as_file(input);
  slots::detail::sheet_shape shape;
  try {
    for (const auto& ids :
         slots::detail::read_reel_file(path, slots::detail::symbol_names{rules.symbols}, shape)) {
      must(!ids.empty(), "a reel has a stop");
      rules.reels.push_back({{ids.begin(), ids.end()}});
    }
  } catch (const std::invalid_argument&) {
    for (const auto& weights : slots::detail::read_weight_file(path, {.longest = 4})) {
      must(!weights.empty(), "a reel has a weight");
      rules.reels.push_back({std::vector<slots::symbol_id>(weights.size()), weights});
    }
  }
  const slots::game game{rules};
  must(slots::exact_return(game).exact.has_value(), "a game with no cap has an exact return");
  std::mt19937_64 source{input.size()};
  const slots::round_result round = slots::play(game, source);
  for (std::size_t reel = 0; reel < rules.reels.size(); ++reel) {
    const std::vector<std::uint64_t>& weights = rules.reels[reel].weights;
    must(weights.empty() || weights.at(round.spins[0].stops[reel]) != 0,
         "a stop of no weight is never drawn");
  }
}
