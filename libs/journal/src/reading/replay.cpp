#include <array>

#include <fmt/format.h>

#include <seedlot/journal/errors.hpp>
#include <seedlot/secure/fair.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/text/utf8.hpp>

#include "names.hpp"
#include "replayer.hpp"
#include "steps.hpp"

namespace seedlot::journal {
namespace detail {
namespace {

/// Plays the steps of one finished round, each from the round's start. Throws where they differ.
class round_check {
 public:
  /// `scheme` is null for a provably fair round, whose `material` is the server seed.
  round_check(const game& rules, const secure::scheme* scheme, std::string_view material)
      : rules_{&rules}, scheme_{scheme}, material_{material} {}

  void check_step(const entry& first, const entry& step) {
    if (step.step != next_step_++) throw std::runtime_error{"the step before it is missing"};
    if (step.step != 0) decisions_.push_back(step.input);
    const moves so_far{first.stake, first.input, decisions_};
    const auto draws = static_cast<std::uint64_t>(step.draws);

    if (scheme_ == nullptr) {
      if (secure::commitment_of(material_).bytes() != step.seal) {
        throw std::runtime_error{"the revealed server seed does not match the commitment"};
      }
      auto stream = secure::replay_fair(material_, first.client_seed,
                                        static_cast<std::uint64_t>(first.nonce), draws);
      compare(stream, so_far, step);
      stream.finish();
    } else if (is_open(step)) {
      // Only a resumed stream tells what the material was at this step, as a log grows.
      auto stream = scheme_->resume(material_);
      compare(stream, so_far, step);
      if (secure::sha256(stream.material()).bytes() != step.seal) {
        throw std::runtime_error{"the released key or draws do not match the seal"};
      }
    } else {
      auto stream = scheme_->replay(material_, draws);
      compare(stream, so_far, step);
      stream.finish();
    }
    draws_before_ = step.draws;
  }

 private:
  void compare(secure::round_stream& stream, const moves& so_far, const entry& step) const {
    const position reached = rules_->play(stream, so_far);
    keep_up(stream, draws_before_);
    if (reached.win != step.win) {
      throw std::runtime_error{
          fmt::format("it wins {}, and the record says {}", reached.win, step.win)};
    }
    if (reached.outcome != step.outcome || reached.open != is_open(step)) {
      throw std::runtime_error{"its outcome is not the recorded one"};
    }
    if (stream.draws() != static_cast<std::uint64_t>(step.draws)) {
      throw std::runtime_error{
          fmt::format("it takes {} draws, and the record says {}", stream.draws(), step.draws)};
    }
  }

  const game* rules_;
  const secure::scheme* scheme_;
  std::string_view material_;
  std::vector<std::string> decisions_;
  std::int64_t next_step_ = 0;
  std::int64_t draws_before_ = 0;
};

/// A game's or a loader's message may quote stored bytes, which must not reach a terminal raw.
std::string printable_message(const std::exception& error) {
  return text::is_plain(error.what()) ? error.what() : in_quotes(error.what());
}

replay_report void_report(const entry& last) {
  return {replay_verdict::voided,
          fmt::format("the round was voided at step {}: {}", last.step, in_quotes(last.reason))};
}

}  // namespace

std::optional<std::string> replayer::learn(const entry& definition) {
  if (!book_->load) return std::nullopt;
  try {
    std::optional<game> loaded = book_->load({definition.scheme, definition.input});
    if (!loaded) return std::nullopt;
    if (loaded->version.bytes() != definition.version) {
      return "the stored rules do not have the version that they are stored under";
    }
    learnt_.insert_or_assign(definition.version, std::move(*loaded));
    return std::nullopt;
  } catch (const std::invalid_argument& error) {
    return fmt::format("the stored rules cannot be loaded: {}", printable_message(error));
  }
}

const game* replayer::game_of(const entry& step) const {
  for (const game& rules : book_->games) {
    if (rules.version.bytes() == step.version && rules.name == step.game) return &rules;
  }
  const auto found = learnt_.find(step.version);
  return found == learnt_.end() ? nullptr : &found->second;
}

replay_report replayer::lacking_game(const entry& step) const {
  for (const game& rules : book_->games) {
    if (rules.name != step.game) continue;
    return {replay_verdict::other_game_version,
            fmt::format("the round was dealt by version {} of '{}', and version {} is at hand",
                        secure::to_hex(step.version), rules.name, rules.version.hex())};
  }
  return {replay_verdict::unknown_game,
          fmt::format("replaying it takes the code of the game {}, version {}",
                      in_quotes(step.game), secure::to_hex(step.version))};
}

replay_report replayer::replay(std::span<const entry> steps, const std::string* server_seed) const {
  const entry& first = steps.front();
  const entry& last = steps.back();
  const bool voided = status_after(last) == round_status::voided;
  if (voided && steps.size() == 1) return void_report(last);
  if (is_open(last)) return {replay_verdict::sealed, "the round is still open"};
  if (is_fair(first) && server_seed == nullptr) {
    return {replay_verdict::sealed, "the round's server seed is still active"};
  }

  const bool key_lost = last.kind == entry_kind::cancellation && !is_fair(first) &&
                        last.material.empty() &&
                        steps[steps.size() - 2].seal != secure::sha256({}).bytes();
  if (key_lost) return void_report(last);

  const game* rules = game_of(first);
  if (rules == nullptr) return lacking_game(first);
  const secure::scheme* scheme = scheme_named(first.scheme, book_->schemes);
  if (scheme == nullptr && !is_fair(first)) {
    return {replay_verdict::unknown_scheme,
            fmt::format("replaying it takes the scheme {}", in_quotes(first.scheme))};
  }

  // What made a game throw may have been no part of the round, so that step is not played again.
  round_check check{*rules, scheme, is_fair(first) ? *server_seed : last.material};
  for (const entry& step : steps.first(steps.size() - (voided ? 1 : 0))) {
    try {
      check.check_step(first, step);
    } catch (const std::system_error&) {
      throw;  // such as a cipher that this OpenSSL lacks, which says nothing about the round
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const interrupted&) {
      throw;
    } catch (const std::exception& error) {
      return {replay_verdict::other_outcome,
              fmt::format("step {} replays differently: {}", step.step, printable_message(error))};
    }
  }
  return voided ? void_report(last) : replay_report{};
}

}  // namespace detail

std::string_view name_of(replay_verdict verdict) noexcept {
  constexpr std::array<std::string_view, 8> names{
      "same",           "void",          "sealed", "unknown_game", "other_game_version",
      "unknown_scheme", "other_outcome", "edited"};
  return names[static_cast<std::size_t>(verdict)];
}

replay_report replay(const round_record& round, const rulebook& book) {
  if (round.entries.empty()) throw std::invalid_argument{"a round to replay needs an entry"};
  if (round.edited) {
    return {replay_verdict::edited,
            fmt::format("entry {} does not match its hash; verify the journal", *round.edited)};
  }
  detail::replayer player{book};
  if (round.definition) {
    if (auto wrong = player.learn(*round.definition)) return {replay_verdict::edited, *wrong};
  }
  return player.replay(detail::steps_among(round.entries),
                       round.server_seed ? &*round.server_seed : nullptr);
}

}  // namespace seedlot::journal
