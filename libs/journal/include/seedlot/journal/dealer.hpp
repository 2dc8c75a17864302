// Deals live rounds, and gives out no outcome before its record is durable.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <seedlot/journal/game.hpp>
#include <seedlot/journal/receipt.hpp>
#include <seedlot/journal/round.hpp>
#include <seedlot/secure/scheme.hpp>

namespace seedlot::journal {

namespace detail {
class commit_queue;
class step_task;
}  // namespace detail

struct dealer_options {
  /// Makes the stream of every round that is not provably fair. It must outlive the dealer.
  const secure::scheme* scheme = &secure::chacha20();
  /// Refuse a journal that is missing or lacks this entry, as one restored from a backup would.
  std::optional<receipt> must_hold{};
  /// How long to wait for another writer's lock, or for a lost server to come back.
  std::chrono::milliseconds patience = std::chrono::seconds{30};
};

/// A step on its way into the journal, for use by one thread at a time. Dropping it does not
/// withdraw a step that the game has played: the next commit records that all the same.
class pending {
 public:
  pending(const pending&) = delete;
  pending(pending&&) noexcept = default;
  pending& operator=(const pending&) = delete;
  pending& operator=(pending&&) noexcept = default;
  ~pending() = default;

  /// Never waits for the store. True once `get` can answer; while false, call `dealer::commit`
  /// and ask again. It runs the game, on this thread, if the step had to read the journal first.
  [[nodiscard]] bool advance();

  /// The durable result, or else throws what `dealer::play` or `decide` would have thrown.
  /// Throws std::logic_error until `advance` has returned true.
  [[nodiscard]] result get() const;

 private:
  friend class dealer;
  pending(std::shared_ptr<detail::commit_queue> queue, std::shared_ptr<detail::step_task> task,
          const game& rules);

  std::shared_ptr<detail::commit_queue> queue_;
  std::shared_ptr<detail::step_task> task_;
  const game* rules_;
  bool finished_ = false;
};

/// Any number of threads may share a dealer, and their commits are grouped. Any number of dealers
/// and processes may share a journal. A dealer starts no thread, and does not cross a `fork`.
///
/// Every request can safely be sent again. All throw std::invalid_argument for a malformed
/// request, `conflict` for one that contradicts the journal, `store_error` if the store fails,
/// and std::system_error if entropy does.
class dealer {
 public:
  /// `address` is the path of an SQLite file or a postgresql:// address. Creates the journal if
  /// there is none, and refuses anything else that it finds there without touching it. Throws
  /// `conflict` for a journal that is damaged, or is a backup that has not been restored.
  explicit dealer(std::string_view address, const dealer_options& options = {});

  /// Deals a round, which the game either settles or leaves open. If the id is on record with the
  /// same game name, player, stake and input, its first result comes back instead.
  [[nodiscard]] result play(bet request, const game& rules);

  /// The same for many rounds, sharing commits. Each element is finished and has its own result
  /// or error.
  [[nodiscard]] std::vector<pending> play_batch(std::span<const bet> requests, const game& rules);

  /// Takes an open round one step on, with the same draws, and only under the game version that
  /// opened it. The same decision again gives the stored result.
  [[nodiscard]] result decide(decision request, const game& rules);

  /// The newest step of a round, to show again after an interruption. Runs no game. An open round
  /// is refused unless `rules` is the version that opened it.
  [[nodiscard]] result resume(std::string_view id, const game& rules);

  /// Voids an open round, and releases its key unless that is lost.
  result cancel(std::string_view id, std::string_view reason);

  /// Adds a correction to a finished round, whose own entries stay as they are.
  result correct(correction request);

  /// The player's active server seed, which is first made and committed to if there is none.
  [[nodiscard]] seed_state commit_seed(std::string_view player);

  /// Accepts a client seed for the active server seed, which the player names by its commitment.
  /// Nonces carry on.
  seed_state set_client_seed(std::string_view player, const secure::digest& commitment,
                             std::string_view client_seed);

  /// Retires and reveals that server seed and commits to a new one, which needs a new client
  /// seed. Refused while an open round depends on it.
  [[nodiscard]] rotation rotate_seed(std::string_view player, const secure::digest& commitment);

  // For an event loop: start steps and advance them on the loop's thread, which is then the only
  // one to run games, and call `commit` on another. `rules` must last until the step is finished.

  [[nodiscard]] pending start_play(bet request, const game& rules);
  [[nodiscard]] pending start_decision(decision request, const game& rules);

  /// Waits until the store has dealt with every step started or advanced so far. It runs no game,
  /// and a failure goes to the steps that it affects.
  void commit();

  /// Commits and advances until all of `steps` are finished.
  void finish(std::span<pending> steps);

 private:
  std::shared_ptr<detail::commit_queue> queue_;
  const secure::scheme* scheme_;
};

}  // namespace seedlot::journal
