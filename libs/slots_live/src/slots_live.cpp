#include <seedlot/slots_live.hpp>

#include <array>
#include <charconv>
#include <limits>
#include <stdexcept>
#include <string>

#include <seedlot/secure/detail/per_thread.hpp>
#include <seedlot/slots/game_file.hpp>

namespace seedlot::slots_live {
namespace {

// Journals hold one evaluator under each version digest, so a later one must enter the digest.
static_assert(slots::evaluator_version == 1);
constexpr std::string_view evaluator = "seedlot-slots/1";
constexpr std::string_view spins_key = ",\"spins\":";

void append_number(std::string& text, std::uint64_t number) {
  std::array<char, 20> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

/// These bytes are compared on replay, so they are fixed for an evaluator.
journal::position position_of(const slots::round_result& round) {
  if (round.win > std::numeric_limits<std::int64_t>::max()) {
    throw std::range_error{"the win is above the 2^63 - 1 credits that a journal holds"};
  }
  journal::position reached{.win = static_cast<std::int64_t>(round.win)};
  std::string& text = reached.outcome;
  text.reserve(32 + 48 * round.spins.size());
  text += "{\"win\":";
  append_number(text, round.win);
  text.append(spins_key) += '[';
  for (const slots::spin_result& spin : round.spins) {
    text += "{\"stops\":[";
    for (const std::uint32_t stop : spin.stops) {
      append_number(text, stop);
      text += ',';
    }
    text.back() = ']';
    text += ",\"win\":";
    append_number(text, spin.win);
    text += "},";
  }
  text.back() = ']';
  text += '}';
  return reached;
}

/// `spins` receives each round, unless it is null.
journal::game game_from(const slots::game& reels, std::string text, slots::round_result* spins) {
  const secure::digest version = secure::sha256(text);
  const auto play = [reels, spins](secure::round_stream& draws, const journal::moves& /*unused*/) {
    slots::round_result late;  // for a round dealt while its thread ends
    auto* const kept = spins != nullptr ? spins : secure::detail::per_thread<slots::round_result>();
    slots::round_result& round = kept != nullptr ? *kept : late;
    slots::play(reels, draws, round);
    return position_of(round);
  };
  const auto check = [bet = reels.rules().bet](const journal::moves& so_far,
                                               std::string_view /*shown*/) {
    if (static_cast<std::uint64_t>(so_far.stake) == bet) return;
    throw std::invalid_argument{"the stake is " + std::to_string(so_far.stake) +
                                ", and a round of this game costs " + std::to_string(bet)};
  };
  return {reels.rules().name, version, play, check,
          std::make_shared<journal::game_definition>(
              journal::game_definition{std::string{evaluator}, std::move(text)})};
}

/// Puts the reels and spins of what it replays into `shown`, unless that is null.
journal::rulebook rulebook_into(replayed_round* shown) {
  return {.load = [shown](const journal::game_definition& stored) -> std::optional<journal::game> {
    if (stored.evaluator != evaluator) return std::nullopt;
    const slots::game reels = slots::parse_game(stored.text, "the stored rules");
    if (shown != nullptr) shown->reels = reels;
    return game_from(reels, stored.text, shown != nullptr ? &shown->spins : nullptr);
  }};
}

}  // namespace

journal::game live_game(const slots::game& reels) {
  return game_from(reels, slots::canonical_text(reels), nullptr);
}

std::string_view spins_in(std::string_view outcome) noexcept {
  const std::size_t start = outcome.find(spins_key);
  if (start == std::string_view::npos || !outcome.ends_with("]}")) return "[]";
  outcome.remove_suffix(1);
  return outcome.substr(start + spins_key.size());
}

journal::rulebook rulebook() { return rulebook_into(nullptr); }

replayed_round replay(const journal::round_record& round) {
  replayed_round shown;
  shown.report = journal::replay(round, rulebook_into(&shown));
  if (shown.report.verdict != journal::replay_verdict::same) {
    shown.reels.reset();
    shown.spins = {};
  }
  return shown;
}

}  // namespace seedlot::slots_live
