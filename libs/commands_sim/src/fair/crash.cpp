#include <stdexcept>

#include <seedlot/secure/crash_chain.hpp>
#include <seedlot/secure/fair_claims.hpp>
#include <seedlot/secure/fair_games.hpp>
#include <seedlot/text/output.hpp>

#include "crash.hpp"

namespace seedlot::commands {
namespace {

struct crash_options {
  std::string hash;
  std::string salt;
  std::string formula = "stake";
  std::optional<std::uint64_t> games;
  std::optional<std::string> expected;
  std::optional<std::string> chain_end;
  std::uint64_t max_steps = 10'000'000;
};

/// Prints each game's multiplier, newest first, and holds them to --expect.
bool results_hold(const crash_options& given, secure::digest hash) {
  using secure::fair::crash_formula;
  const auto formula = given.formula == "stake" ? crash_formula::stake : crash_formula::bustabit;
  const std::uint64_t games =
      given.expected ? secure::fair::values_in(*given.expected).size() : given.games.value_or(1);
  if (games == 0 || games > secure::fair::max_chain_length) {
    throw std::invalid_argument{fmt::format("--games or --expect must give 1 to {} games, not {}",
                                            secure::fair::max_chain_length, games)};
  }
  text::output out;
  std::string computed;
  for (std::uint64_t game = 0; game < games; ++game) {
    const auto text = secure::fair::two_decimals(crash_point(formula, hash, given.salt));
    out.print("{}{}\n", text, given.games || games > 1 ? " " + hash.hex() : "");
    if (given.expected) computed += text + ' ';
    hash = secure::fair::previous_hash(hash);
  }
  out.finish();
  if (!given.expected) return true;
  const auto difference =
      first_difference(secure::fair::result_kind::numbers, *given.expected, computed);
  tell(difference.value_or("the result is as expected"));
  return !difference;
}

int run_crash(const crash_options& given) {
  const auto hash = secure::digest::from_hex(given.hash, "--hash");
  bool chain_holds = true;
  if (given.chain_end) {
    const auto end = secure::digest::from_hex(*given.chain_end, "--chain-end");
    const auto steps = secure::fair::steps_between(hash, end, given.max_steps);
    chain_holds = steps.has_value();
    tell(steps ? fmt::format("the hash is in the chain, {} steps from its end", *steps)
               : fmt::format("the hash does NOT lead to the chain's end in {} steps; raise "
                             "--max-steps if the chain is longer",
                             given.max_steps));
  }
  return results_hold(given, hash) && chain_holds ? exit_status::done : exit_status::check_failed;
}

}  // namespace

void add_fair_crash(command& fair) {
  auto crash = fair.subcommand(
      "crash", "A crash game's multiplier, those before it, and their hash chain",
      {"seedlot fair crash --hash HASH --salt SALT --games 10",
       "seedlot fair crash --hash HASH --salt SALT --formula bustabit --chain-end END "
       "--expect 1.26,1.18"});
  auto& given = crash.keep<crash_options>();
  crash.option("--hash", "HASH", given.hash, "the game's hash").required();
  crash.option("--salt", "SALT", given.salt, "the chain's public salt").required();
  crash.choice("--formula", given.formula, {"stake", "bustabit"}, "from hash to multiplier");
  crash.option("--games", "COUNT", given.games, "list this many, newest first, with their hashes");
  crash.option("--expect", "RESULTS", given.expected, "check these multipliers, newest first")
      .excludes("--games");
  crash.option("--chain-end", "HASH", given.chain_end,
               "check that the game leads to this hash, published before the first game");
  crash.option("--max-steps", "N", given.max_steps, "how far to follow the chain; 1e7 if left out");
  crash.run([&given] { return run_crash(given); });
}

}  // namespace seedlot::commands
