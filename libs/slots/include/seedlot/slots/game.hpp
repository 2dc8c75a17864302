// A reel game that is ready to play.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>

#include <seedlot/slots/detail/reel_set.hpp>
#include <seedlot/slots/rules.hpp>
#include <seedlot/slots/spin_table.hpp>

namespace seedlot::slots {

/// Rises whenever the same rules and the same draws could give another outcome.
inline constexpr int evaluator_version = 1;

/// Checked rules and the look-up tables made from them. It never changes, so threads may share
/// one, and copies are cheap.
class game {
 public:
  /// Throws `rule_error` if the rules contradict themselves, pass a limit, or allow a round that
  /// is not expected to end.
  explicit game(slots::rules definition);

  [[nodiscard]] const slots::rules& rules() const { return *rules_; }

  /// The same game with its spins evaluated in advance: as many as fit in memory, likeliest first,
  /// and as playing that many rounds will repay. No outcome changes.
  [[nodiscard]] game tabulated(double rounds = std::numeric_limits<double>::infinity()) const;

  /// The table of the base or the free-spin reels, or null if there is none.
  [[nodiscard]] const spin_table* table(bool free) const { return reel_set(free).table; }

  [[nodiscard]] const detail::reel_set& reel_set(bool free) const { return free ? free_ : base_; }

  /// The cap, or the largest number of credits in a game without one.
  [[nodiscard]] credits ceiling() const { return ceiling_; }

 private:
  struct storage;

  std::shared_ptr<const slots::rules> rules_;
  std::shared_ptr<const storage> storage_;
  std::shared_ptr<const spin_table> base_table_;
  std::shared_ptr<const spin_table> free_table_;
  detail::reel_set base_;
  detail::reel_set free_;
  credits ceiling_ = 0;
};

}  // namespace seedlot::slots
