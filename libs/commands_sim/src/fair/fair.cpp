#include <seedlot/secure/fair.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <seedlot/commands_sim.hpp>
#include <seedlot/secure/fair_claims.hpp>
#include <seedlot/secure/fair_games.hpp>
#include <seedlot/text/output.hpp>

#include "crash.hpp"

namespace seedlot::commands {
namespace {

namespace games = secure::fair;

struct bet_options {
  std::string server_seed;
  std::optional<std::string> commitment;
  std::string client_seed;
  std::uint64_t nonce = 0;
  std::uint64_t bets = 1;
  std::optional<std::string> expected;
  /// The game's own number: of segments, rows, mines or cards.
  std::uint32_t size = 10;
  std::uint32_t first_tile = 0;
  bool sorted = false;
  games::result_kind kind = games::result_kind::numbers;
  /// Limbo's, or empty if none is chosen.
  std::string formula;
};

using bet_text = std::string (*)(secure::round_stream&, const bet_options&);

std::string listed(std::vector<std::uint32_t> numbers, bool sorted) {
  if (sorted) std::sort(numbers.begin(), numbers.end());
  return fmt::format("{}", fmt::join(numbers, " "));
}

std::string listed(const std::vector<games::card>& cards) {
  std::string text;
  for (const games::card card : cards) text += (text.empty() ? "" : " ") + card.name();
  return text;
}

/// Warns of an unsafe seed, and holds it to the commitment if one was given.
bool seed_holds(const bet_options& given) {
  if (const auto weakness = secure::weakness_of(given.server_seed)) tell(*weakness);
  if (given.server_seed.find_first_of(" \t\r\n") != std::string::npos) {
    tell("the server seed has white space, which counts as part of it");
  }
  if (!given.commitment) return true;
  const secure::digest actual = secure::commitment_of(given.server_seed);
  const bool same = actual == secure::digest::from_hex(*given.commitment, "--commitment");
  tell(same ? "the server seed matches the commitment"
            : "the server seed does NOT match the commitment: its SHA-256 is " + actual.hex());
  return same;
}

int run_bets(const bet_options& given, bet_text text_of) {
  if (given.bets == 0 || given.bets - 1 > std::numeric_limits<std::uint64_t>::max() - given.nonce) {
    throw std::invalid_argument{"--bets must be at least 1, and keep the last nonce below 2^64"};
  }
  bool holds = seed_holds(given);
  text::output out;
  for (std::uint64_t bet = 0; bet < given.bets; ++bet) {
    auto stream = secure::replay_fair(given.server_seed, given.client_seed, given.nonce + bet);
    const std::string text = text_of(stream, given);
    if (given.expected) {
      const auto difference = first_difference(given.kind, *given.expected, text);
      tell(difference.value_or("the result is as expected"));
      holds = holds && !difference;
    }
    out.print("{}\n", text);
  }
  out.finish();
  return holds ? exit_status::done : exit_status::check_failed;
}

bet_options& declare_seed(command& command) {
  auto& given = command.keep<bet_options>();
  command.option("--server-seed", "S", given.server_seed, "as revealed, not its hash").required();
  command.option("--commitment", "HASH", given.commitment,
                 "check the server seed against the hash that was shown before the bet");
  return given;
}

struct declared_game {
  commands::command command;
  bet_options& given;
};

declared_game add_game(command& fair, const std::string& name, const std::string& summary,
                       const std::string& example_options, bet_text text_of) {
  auto game = fair.subcommand(
      name, summary,
      {"seedlot fair " + name + " --server-seed S --client-seed C --nonce 1" + example_options});
  auto& given = declare_seed(game);
  game.option("--client-seed", "C", given.client_seed, "the player's seed").required();
  game.option("--nonce", "N", given.nonce, "the bet's number under these seeds").required();
  game.option("--bets", "COUNT", given.bets, "a line for each of this many nonces, from N up");
  game.option("--expect", "RESULT", given.expected, "check the result that the operator showed")
      .excludes("--bets");
  game.run([&given, text_of] { return run_bets(given, text_of); });
  return {game, given};
}

/// By the chosen formula, or else by the first that gives the expected result.
std::string limbo_text(secure::round_stream& stream, const bet_options& given) {
  using enum games::limbo_formula;
  const auto chosen = given.formula == "stake" ? stake : top_24_bits;
  std::string result = games::two_decimals(games::limbo(stream, chosen));
  if (!given.expected) return result;
  auto again = secure::replay_fair(given.server_seed, given.client_seed, given.nonce);
  std::string other =
      games::two_decimals(games::limbo(again, chosen == stake ? top_24_bits : stake));
  const auto fits = [&](const std::string& text) {
    return !first_difference(given.kind, *given.expected, text);
  };
  if (!fits(result) && !fits(other)) return result;
  tell(result == other ? "the expected result fits both formulas, 24-bit and stake"
       : fits(result) == (chosen == stake) ? "the expected result fits only --formula stake"
                                           : "the expected result fits only --formula 24-bit");
  return fits(other) && given.formula.empty() ? other : result;
}

void add_number_games(command& fair) {
  add_game(fair, "dice", "The roll, 0.00 to 100.00", " --expect 28.07",
           [](auto& stream, auto&) { return games::two_decimals(games::dice(stream)); });
  auto limbo = add_game(fair, "limbo", "The multiplier", " --formula stake", limbo_text);
  limbo.command.choice("--formula", limbo.given.formula, {"24-bit", "stake"},
                       "24-bit if left out, but --expect then tries both");
  add_game(fair, "roulette", "The pocket, 0 to 36", " --bets 100",
           [](auto& stream, auto&) { return std::to_string(games::roulette(stream)); });
  auto wheel = add_game(
      fair, "wheel", "The segment, counted from 0", " --segments 10",
      [](auto& stream, auto& given) { return std::to_string(games::wheel(stream, given.size)); });
  wheel.command.option("--segments", "K", wheel.given.size, "the wheel's segments").required();
}

void add_board_games(command& fair) {
  auto plinko =
      add_game(fair, "plinko", "The ball's path, L or R for each row", " --rows 16",
               [](auto& stream, auto& given) { return games::plinko(stream, given.size); });
  plinko.command.option("--rows", "K", plinko.given.size, "the rows of pins").required();
  plinko.given.kind = games::result_kind::plinko_path;

  auto mines =
      add_game(fair, "mines", "The mines' tiles", " --mines 3", [](auto& stream, auto& given) {
        return listed(games::mines(stream, given.size, given.first_tile), given.sorted);
      });
  mines.command.option("--mines", "K", mines.given.size, "1 to 24").required();
  mines.command.option("--first-tile", "T", mines.given.first_tile, "0, the default, or 1");

  auto keno =
      add_game(fair, "keno", "Ten numbers from 1 to 40", " --sorted",
               [](auto& stream, auto& given) { return listed(games::keno(stream), given.sorted); });
  for (declared_game* game : {&mines, &keno}) {
    game->command.flag("--sorted", game->given.sorted, "ascending, not in the order drawn");
    game->given.kind = games::result_kind::number_set;
  }
}

void add_card_games(command& fair) {
  auto cards =
      add_game(fair, "cards", "Cards from an endless shoe", " --count 6",
               [](auto& stream, auto& given) { return listed(games::cards(stream, given.size)); });
  cards.command.option("--count", "K", cards.given.size, "how many cards; 10 if left out");
  auto poker = add_game(fair, "video-poker", "The hand, then its five replacements", "",
                        [](auto& stream, auto&) { return listed(games::video_poker(stream)); });
  cards.given.kind = poker.given.kind = games::result_kind::cards;
}

void add_commitment(command& fair) {
  auto commitment = fair.subcommand("commitment", "The SHA-256 of a server seed",
                                    {"seedlot fair commitment --server-seed S --commitment HASH"});
  commitment.run([&given = declare_seed(commitment)] {
    const bool holds = seed_holds(given);
    text::output out;
    out.print("{}\n", secure::commitment_of(given.server_seed).hex());
    out.finish();
    return holds ? exit_status::done : exit_status::check_failed;
  });
}

}  // namespace

void add_fair(command& program) {
  auto fair = program.subcommand(
      "fair", "Recompute a provably fair result from its seeds",
      {"seedlot fair dice --server-seed S --client-seed C --nonce 0 --commitment HASH",
       "seedlot fair crash --hash HASH --salt SALT --games 10"},
      "Exits with 1 if a commitment, a chain or an expected result does not hold.");
  add_number_games(fair);
  add_board_games(fair);
  add_card_games(fair);
  add_fair_crash(fair);
  add_commitment(fair);
}

}  // namespace seedlot::commands
