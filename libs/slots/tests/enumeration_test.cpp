// The evaluator, the tables and the exact return against plain enumeration, on small random games.
#include <numeric>

#include <gtest/gtest.h>

#include <seedlot/slots.hpp>

#include "plain_model.hpp"

namespace seedlot::slots {
namespace {

struct enumerated {
  enumerated(const rules& game, bool free) : by_symbol(game.symbols.size()) {
    plain::for_each_combination(game.reels_of(free), [&](const auto& stops, std::uint64_t weight) {
      const plain::spin spin = plain::window{game, free, stops}.value();
      spins.push_back(spin);
      total_weight += weight;
      win += weight * spin.win;
      awarded += weight * spin.award;
      triggered += spin.award != 0 ? weight : 0;
      largest_win = std::max(largest_win, spin.win);
      for (std::size_t id = 0; id < by_symbol.size(); ++id)
        by_symbol[id] += weight * spin.by_symbol[id];
    });
  }

  std::vector<plain::spin> spins;
  std::vector<std::uint64_t> by_symbol;
  std::uint64_t total_weight = 0;
  std::uint64_t win = 0;
  std::uint64_t awarded = 0;
  std::uint64_t triggered = 0;
  credits largest_win = 0;
};

// Runs `check` on each random game that can end, and expects the others to be refused.
template <class Check>
void for_random_games(Check check) {
  for (std::uint64_t seed = 0; seed < 600 && !::testing::Test::HasFailure(); ++seed) {
    const rules made = plain::game_maker{seed}.make();
    const enumerated free{made, true};
    if (made.free_spins.retrigger && free.awarded >= free.total_weight &&
        (!made.max_win || free.win == 0)) {
      EXPECT_THROW(game{made}, rule_error) << "seed " << seed;
      continue;
    }
    const game played{made};
    SCOPED_TRACE(canonical_text(played));
    check(played, seed);
  }
}

std::vector<credits> by_symbol(const rules& game, std::span<const symbol_win> shares) {
  std::vector<credits> wins(game.symbols.size());
  for (const symbol_win share : shares) wins.at(share.symbol) += share.win;
  return wins;
}

void expect_spin(const game& tabulated, bool free, const plain::stop_list& stops) {
  const rules& made = tabulated.rules();
  const plain::spin expected = plain::window{made, free, stops}.value();

  detail::share_list shares{};
  const spin_value value =
      detail::evaluate(*tabulated.reel_set(free).windows, stops.data(), shares);
  ASSERT_EQ(value.win, expected.win);
  ASSERT_EQ(value.award, expected.award);
  ASSERT_EQ(by_symbol(made, {shares.items.data(), shares.size}), expected.by_symbol);

  const spin_table* table = tabulated.table(free);
  ASSERT_NE(table, nullptr);
  ASSERT_TRUE(table->complete);
  std::uint32_t state = table->start;
  for (const std::uint32_t stop : stops) state = table->next.at(state + stop);
  ASSERT_EQ(table->outcomes.at(state).win, expected.win);
  ASSERT_EQ(table->outcomes.at(state).award, expected.award);
  ASSERT_EQ(by_symbol(made, table->shares_of(state)), expected.by_symbol);

  std::vector<credits> explained(made.symbols.size());
  for (const win_detail& win : explain(tabulated, stops, free).wins)
    explained[win.symbol] += win.win;
  ASSERT_EQ(explained, expected.by_symbol);
}

TEST(Enumeration, EverySpinPaysWhatThePlainRulesPay) {
  for_random_games([](const game& played, std::uint64_t) {
    const game tabulated = played.tabulated();
    for (const bool free : {false, true}) {
      plain::for_each_combination(played.rules().reels_of(free), [&](const auto& stops, auto) {
        if (!HasFailure()) expect_spin(tabulated, free, stops);
      });
    }
  });
}

TEST(Enumeration, RoundsDrawAndPayAsThePlainRulesDo) {
  for_random_games([](const game& played, std::uint64_t seed) {
    const game reread = parse_game(canonical_text(played));
    ASSERT_EQ(canonical_text(reread), canonical_text(played));
    for (const game& form : {played, played.tabulated(), played.tabulated(100), reread}) {
      std::mt19937_64 source{seed};
      std::mt19937_64 plain_source{seed};
      round_result round;
      for (int count = 0; count < 20; ++count) {
        play(form, source, round);
        ASSERT_TRUE(round == plain::play_round(played.rules(), plain_source));
      }
      ASSERT_EQ(source(), plain_source());
    }
  });
}

void expect_fraction(const fraction& given, std::uint64_t numerator, std::uint64_t denominator) {
  const std::uint64_t common = std::gcd(numerator, denominator);
  EXPECT_EQ(given.text,
            std::to_string(numerator / common) + "/" + std::to_string(denominator / common));
  EXPECT_EQ(given.value, static_cast<double>(numerator) / static_cast<double>(denominator));
}

bool cap_can_bind(const rules& made, const enumerated& base, const enumerated& free) {
  if (!made.max_win) return false;
  if (made.free_spins.retrigger && base.awarded != 0 && free.awarded != 0 && free.win != 0)
    return true;
  return std::any_of(base.spins.begin(), base.spins.end(), [&](const plain::spin& spin) {
    return spin.win + spin.award * made.free_spins.multiplier * free.largest_win > *made.max_win;
  });
}

TEST(Enumeration, TheExactReturnIsTheWeightedSumOverAllStops) {
  int exact_with_cap = 0;
  int refused = 0;
  for_random_games([&](const game& played, std::uint64_t) {
    const rules& made = played.rules();
    const enumerated base{made, false};
    const enumerated free{made, true};
    const return_analysis analysis = exact_return(played);
    ASSERT_EQ(!analysis.exact, cap_can_bind(made, base, free)) << analysis.reason;
    refused += analysis.exact ? 0 : 1;
    if (analysis.without_cap) {
      rules uncapped = made;
      uncapped.max_win.reset();
      EXPECT_EQ(analysis.without_cap->rtp.total.text,
                exact_return(game{uncapped}).upper_bound.text);
    }
    if (!analysis.exact) return;
    exact_with_cap += made.max_win ? 1 : 0;

    const bool retriggers = made.free_spins.retrigger && base.awarded != 0;
    const std::uint64_t ending = free.total_weight - (retriggers ? free.awarded : 0);
    const auto expect_parts = [&](const return_parts& parts, credits base_win, credits free_win) {
      const std::uint64_t stakes = base.total_weight * ending * made.bet;
      const std::uint64_t in_free_spins = base.awarded * free_win * made.free_spins.multiplier;
      expect_fraction(parts.base, base_win * ending, stakes);
      expect_fraction(parts.free_spins, in_free_spins, stakes);
      expect_fraction(parts.total, base_win * ending + in_free_spins, stakes);
    };
    expect_parts(analysis.exact->rtp, base.win, free.win);
    for (std::size_t id = 0; id < made.symbols.size(); ++id) {
      expect_parts(analysis.exact->symbols[id], base.by_symbol[id], free.by_symbol[id]);
    }
    expect_fraction(analysis.exact->feature_frequency, base.triggered, base.total_weight);
    expect_fraction(analysis.exact->free_spins_per_round, base.awarded * free.total_weight,
                    base.total_weight * ending);
  });
  EXPECT_GT(exact_with_cap, 20);
  EXPECT_GT(refused, 20);
}

}  // namespace
}  // namespace seedlot::slots
