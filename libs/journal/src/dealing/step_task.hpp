// A step of a round passes between two threads. Its caller runs the game and drafts the entry;
// the committer checks under the head's lock that the draft still fits, and appends it.
#pragma once

#include <memory>

#include <seedlot/journal/game.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/secure/scheme.hpp>

#include "task.hpp"
#include "transaction.hpp"

namespace seedlot::journal::detail {

class step_task : public task {
 public:
  /// Checks the request and does what can be done before the journal is read. Throws to refuse.
  virtual void start(const game& rules) = 0;
  /// Plays the step from what `apply` has read. Throws to refuse.
  virtual void run(const game& rules) = 0;

  /// True if `apply` has only read the journal, and `run` is due.
  [[nodiscard]] bool wants_game() const noexcept { return wants_game_; }

  /// The step as it is on record.
  [[nodiscard]] result answer(const std::string& journal_id) const;

 protected:
  explicit step_task(entry draft) : draft_{std::move(draft)} {}

  [[nodiscard]] entry& draft() noexcept { return draft_; }
  [[nodiscard]] bool played() const noexcept { return played_; }

  /// Runs the game and completes the draft, whose `draws` holds those of the step before.
  void play(const game& rules, secure::live_stream& stream, const moves& so_far);

  // The three ends of `apply`.
  void record(transaction& work);
  void answer_with(transaction& work, const entry& step, std::span<const entry> round);
  void ask_for_game() noexcept;

 private:
  entry draft_;
  /// The material of a round that stays open.
  std::string held_back_;
  std::unique_ptr<result> stored_;
  bool played_ = false;
  bool wants_game_ = false;
};

std::shared_ptr<step_task> make_deal_task(bet request, const secure::scheme& scheme);
std::shared_ptr<step_task> make_decision_task(decision request, const secure::scheme& scheme);

/// `round` holds the round's entries, if any may be corrections.
[[nodiscard]] result result_of(const entry& step, std::span<const entry> round,
                               const std::string& journal_id);

/// Takes over from `earlier` the fields that stay the same throughout a round.
void continue_round(entry& next, const entry& earlier);

/// The secret behind an open round: its material, or its player's server seed. Nothing unless that
/// is what the chain has sealed.
[[nodiscard]] std::optional<std::string> unseal(transaction& work, const entry& last);

// Each throws `conflict`.
[[noreturn]] void refuse_unknown_round(std::string_view id);
void require_game(const entry& step, std::string_view name);
void require_version(const entry& step, std::string_view version);

/// Throws std::invalid_argument for a game that cannot be dealt.
void check_game(const game& rules);
/// Throws std::invalid_argument for a negative stake or win.
void check_amount(std::int64_t amount, std::string_view what);

}  // namespace seedlot::journal::detail
