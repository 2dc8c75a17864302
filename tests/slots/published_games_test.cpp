// Five public games, whose files are not ours and so are kept outside the project. Their returns
// are as published by slotopol/server and, for Atkins Diet, by the Wizard of Odds. The totals of
// rounds 0 to 19,999 under seed 42 come from an independent model.
#include <cstdlib>

#include <gtest/gtest.h>

#include <seedlot/slots_sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::slots_sim {
namespace {

struct published_game {
  const char* name;
  double rtp_percent;
  double last_digit;
  const char* total_win;
};

constexpr std::array<published_game, 5> published_games{{
    {"sizzling-hot", 95.655629, 1e-6, "96155"},
    {"atkins-diet", 97.046, 1e-3, "396553"},
    {"dolphins-pearl", 95.133189, 1e-6, "183941"},
    {"african-simba", 96.032104, 1e-6, "497540"},
    {"rodeo-power", 96.507981, 1e-6, "491180"},
}};

TEST(PublishedGames, GiveTheirReturnsAndTotals) {
  const auto folder = testing::shared_folder();
  if (!folder) GTEST_SKIP() << "the folder of outside data is absent";
  // SEEDLOT_GAME_ROUNDS=1e9 makes the comparison with the exact return a close one.
  const char* asked = std::getenv("SEEDLOT_GAME_ROUNDS");
  const auto rounds = static_cast<std::uint64_t>(asked != nullptr ? std::stod(asked) : 2e6);
  for (const published_game& published : published_games) {
    SCOPED_TRACE(published.name);
    const slots::game game = slots::load_game(*folder + "/games/" + published.name + ".toml");
    const double exact = slots::exact_return(game).exact.value().rtp.total.value;
    EXPECT_NEAR(100 * exact, published.rtp_percent, published.last_digit / 2);

    const slots::game tabulated = game.tabulated();
    for (const slots::game& form : {game, tabulated}) {
      EXPECT_EQ(simulate(form, {42, 20'000}).wins.total_win().to_string(), published.total_win);
    }
    const runner::statistics wins = simulate(tabulated, {7, rounds}).wins;
    EXPECT_NEAR(wins.rtp(), exact, 2 * wins.margin(rounds));
  }
}

}  // namespace
}  // namespace seedlot::slots_sim
