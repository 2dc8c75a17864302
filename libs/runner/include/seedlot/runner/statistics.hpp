// What rounds with a fixed bet and a whole-number win add up to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <seedlot/runner/exact_sum.hpp>

namespace seedlot::runner {

struct round_win {
  std::uint64_t id = 0;
  std::uint64_t win = 0;

  bool operator==(const round_win&) const = default;
};

/// The rounds that won from `lowest` to `highest` credits, both included.
struct histogram_bin {
  std::uint64_t lowest = 0;
  std::uint64_t highest = 0;
  std::uint64_t rounds = 0;
  exact_sum win;
};

struct interval {
  double low = 0;
  double high = 0;
};

/// An accumulator of wins. It holds only whole numbers, so the order of rounds changes nothing.
/// A ratio that too few rounds leave undefined is NaN.
class statistics {
 public:
  static constexpr bool any_order = true;
  static constexpr std::size_t largest_kept = 10;

  /// Throws `std::invalid_argument` if the bet is 0.
  explicit statistics(std::uint64_t bet);

  void add(std::uint64_t id, std::uint64_t win) {
    ++rounds_;
    if (win != 0) add_hit({id, win});
  }

  /// The wins of consecutive rounds. Faster than adding them singly.
  void add(std::uint64_t first_id, std::span<const std::uint64_t> wins);

  /// Throws `std::invalid_argument` if the bets differ.
  void merge(const statistics& other);

  [[nodiscard]] std::uint64_t bet() const { return bet_; }
  [[nodiscard]] std::uint64_t rounds() const { return rounds_; }
  [[nodiscard]] std::uint64_t hits() const;  ///< Rounds that won anything.
  [[nodiscard]] exact_sum total_bet() const;
  [[nodiscard]] exact_sum total_win() const;

  /// `win` as a share of the total bet.
  [[nodiscard]] double share_of_bet(const exact_sum& win) const;
  [[nodiscard]] double rtp() const { return share_of_bet(total_win()); }
  [[nodiscard]] double hit_rate() const;
  /// The sample standard deviation of a round's win, in bets.
  [[nodiscard]] double standard_deviation() const;
  /// Half the width of the 95% interval of a return over that many rounds, taken as normal.
  [[nodiscard]] double margin(std::uint64_t over_rounds) const;
  [[nodiscard]] interval rtp_interval() const;

  /// No win, less than the bet, then bins from 1, 2, 5, 10, 20, ... bets up to the largest win.
  [[nodiscard]] std::vector<histogram_bin> histogram() const;
  /// Largest first; of equal wins, the lowest id first.
  [[nodiscard]] std::vector<round_win> largest_wins() const;
  /// Sixteen hex digits that depend on every round's id and win. A change to one round always
  /// changes them. They catch accidents and are no defence against forgery.
  [[nodiscard]] std::string digest() const;

  bool operator==(const statistics&) const = default;

 private:
  struct bin {
    std::uint64_t highest = 0;
    std::uint64_t rounds = 0;
    seedlot::detail::wide win;

    bool operator==(const bin&) const = default;
  };

  void add_hit(round_win hit);
  void note_hit(round_win hit, std::uint64_t& digest, exact_sum& squares);
  [[nodiscard]] std::size_t bin_of(std::uint64_t win) const;
  void count_in(std::size_t index, std::uint64_t win);
  void keep_if_large(round_win hit);

  std::uint64_t bet_;
  std::uint64_t rounds_ = 0;
  std::uint64_t digest_ = 0;
  exact_sum squares_;
  std::array<bin, 64> bins_{};
  std::array<std::uint8_t, 65> first_bin_{};  // By the bit width of a win.
  std::array<round_win, largest_kept> largest_{};
};

}  // namespace seedlot::runner
