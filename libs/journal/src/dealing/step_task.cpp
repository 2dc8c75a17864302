#include "step_task.hpp"

#include <fmt/format.h>

#include <seedlot/journal/limits.hpp>
#include <seedlot/journal/replay.hpp>
#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/hex.hpp>

#include "names.hpp"
#include "steps.hpp"

namespace seedlot::journal::detail {
namespace {

entry_kind kind_of_step(std::int64_t step, bool open) {
  if (step == 0) return open ? entry_kind::opening : entry_kind::round;
  return open ? entry_kind::decision : entry_kind::settlement;
}

}  // namespace

result step_task::answer(const std::string& journal_id) const {
  return stored_ ? *stored_ : result_of(draft_, {}, journal_id);
}

void step_task::play(const game& rules, secure::live_stream& stream, const moves& so_far) {
  const std::int64_t draws_before = draft_.step == 0 ? 0 : draft_.draws;
  position reached;
  draft_.kind = entry_kind::voided;
  draft_.reason.clear();
  try {
    position returned = rules.play(stream, so_far);
    check_size(returned.outcome, max_outcome_size, "the outcome");
    check_amount(returned.win, "the win");
    reached = std::move(returned);
    draft_.kind = kind_of_step(draft_.step, reached.open);
  } catch (const interrupted&) {
    throw;
  } catch (const std::exception& error) {
    draft_.reason = std::string_view{error.what()}.substr(0, max_input_size);
  } catch (...) {
    draft_.reason = "the game threw";
  }
  if (stream.failed()) {
    throw secure::entropy_error{
        std::make_error_code(std::errc::io_error),
        fmt::format("entropy failed during round '{}', so nothing was dealt", draft_.id)};
  }
  keep_up(stream, draws_before);

  draft_.outcome = std::move(reached.outcome);
  draft_.win = reached.win;
  draft_.draws = static_cast<std::int64_t>(stream.draws());
  (reached.open ? held_back_ : draft_.material) = stream.material();
  if (!is_fair(draft_)) {
    draft_.seal = reached.open ? secure::sha256(held_back_).bytes() : std::string_view{};
  }
  draft_.payload_digest = payload_digest_of(draft_);
  played_ = true;
  wants_game_ = false;
}

void step_task::record(transaction& work) {
  stored_.reset();
  wants_game_ = false;
  work.append(draft_);
  if (is_open(draft_)) {
    work.put_secret(secret_kind::round, draft_.id, {.seal = draft_.seal, .value = held_back_});
  } else if (draft_.step != 0) {
    work.erase_secret(secret_kind::round, draft_.id);
  }
}

void step_task::answer_with(transaction& work, const entry& step, std::span<const entry> round) {
  stored_ = std::make_unique<result>(result_of(step, round, work.head().journal));
  // An entry with the draft's hash is our own, from a commit whose answer was lost.
  stored_->repeated = step.hash != draft_.hash;
  wants_game_ = false;
}

void step_task::ask_for_game() noexcept {
  played_ = false;
  wants_game_ = true;
}

result result_of(const entry& step, std::span<const entry> round, const std::string& journal_id) {
  result shown{.id = step.id,
               .step = step.step,
               .status = status_after(step),
               .outcome = step.outcome,
               .win = step.win,
               .reason = step.reason,
               .receipt = {journal_id, step.sequence, step.hash}};
  if (is_fair(step)) {
    shown.fair = {secure::digest::from_bytes(step.seal), step.client_seed, step.nonce};
  }
  shown.correction = newest_correction(round);
  return shown;
}

void continue_round(entry& next, const entry& earlier) {
  next.id = earlier.id;
  next.game = earlier.game;
  next.version = earlier.version;
  next.scheme = earlier.scheme;
  next.seal = is_fair(earlier) ? earlier.seal : std::string{};
  next.nonce = earlier.nonce;
  next.draws = earlier.draws;
  next.player = earlier.player;
  next.client_seed = earlier.client_seed;
}

std::optional<std::string> unseal(transaction& work, const entry& last) {
  auto found = is_fair(last) ? work.find_secret(secret_kind::seed, last.player)
                             : work.find_secret(secret_kind::round, last.id);
  if (!found || secure::sha256(found->value).bytes() != last.seal) return std::nullopt;
  return std::move(found->value);
}

void refuse_unknown_round(std::string_view id) {
  throw conflict{fmt::format("the journal has no round '{}'", id)};
}

void require_game(const entry& step, std::string_view name) {
  if (step.game != name) {
    throw conflict{fmt::format("round '{}' is on record for the game '{}', not '{}'", step.id,
                               step.game, name)};
  }
}

void require_version(const entry& step, std::string_view version) {
  if (step.version != version) {
    throw conflict{fmt::format(
        "round '{}' was opened under version {} of '{}' and cannot go on under version {}; finish "
        "it with its own version, or cancel it",
        step.id, secure::to_hex(step.version), step.game, secure::to_hex(version))};
  }
}

void check_game(const game& rules) {
  check_name(rules.name, "the game's name");
  if (!rules.play || rules.version == secure::digest{}) {
    throw std::invalid_argument{
        fmt::format("the game '{}' needs both a play function and a version digest", rules.name)};
  }
  if (rules.definition) {
    check_name(rules.definition->evaluator, "the game's evaluator");
    check_size(rules.definition->text, max_definition_size, "the game's definition");
  }
}

void check_amount(std::int64_t amount, std::string_view what) {
  if (amount < 0) {
    throw std::invalid_argument{fmt::format("{} is {}, and must be 0 or more", what, amount)};
  }
}

}  // namespace seedlot::journal::detail
