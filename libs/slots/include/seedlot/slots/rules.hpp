// The rules of a reel game as plain data. `game` checks them and makes them playable.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace seedlot::slots {

using credits = std::uint64_t;

/// An index into `rules::symbols`.
using symbol_id = std::uint8_t;

inline constexpr std::size_t max_reels = 16;
inline constexpr std::size_t max_rows = 12;
inline constexpr std::size_t max_symbols = 64;
inline constexpr std::size_t max_lines = 4096;
inline constexpr std::size_t max_stops = 100'000;
inline constexpr std::uint64_t max_free_spins = 1'000'000;  ///< In one round.

/// What a count of symbols earns. The highest listed count reached applies.
using count_table = std::map<std::uint64_t, std::uint64_t>;

/// The entry of the highest listed count that is at most `count`, or 0.
[[nodiscard]] std::uint64_t earned(const count_table& table, std::uint64_t count);

enum class role { paying, wild, scatter, blank };

struct symbol {
  std::string name;
  slots::role role = role::paying;
  count_table pays = {};
};

struct reel {
  std::vector<symbol_id> stops;
  std::vector<std::uint64_t> weights = {};  ///< One per stop, or none for equal chances.
};

enum class pay_kind { lines, ways };

struct free_spin_rules {
  count_table awards;  ///< Scatters to spins; empty in a game without free spins.
  std::uint64_t multiplier = 1;
  bool retrigger = false;
  std::vector<reel> reels;  ///< Empty to use the base game's.
};

struct rules {
  std::string name;
  std::size_t rows = 0;
  credits bet = 0;
  pay_kind pay = pay_kind::lines;
  std::vector<symbol> symbols;
  std::vector<reel> reels;
  std::vector<std::vector<std::size_t>> lines;       ///< Each line's row on each reel.
  std::uint64_t wild_multiplier = 1;                 ///< Lines only.
  std::vector<std::uint64_t> wild_reel_multipliers;  ///< Ways only; empty for all ones.
  std::optional<credits> max_win;
  free_spin_rules free_spins;

  /// The first symbol with that role.
  [[nodiscard]] std::optional<symbol_id> find(role wanted) const;

  [[nodiscard]] const std::vector<reel>& reels_of(bool free) const {
    return free && !free_spins.reels.empty() ? free_spins.reels : reels;
  }

  /// How many symbols a wild counts as on one reel of a ways game.
  [[nodiscard]] std::uint64_t wild_count(std::size_t reel_index) const {
    return wild_reel_multipliers.empty() ? 1 : wild_reel_multipliers[reel_index];
  }
};

/// Rules that cannot be played.
class rule_error : public std::invalid_argument {
 public:
  rule_error(const std::string& key, const std::string& cause)
      : std::invalid_argument(key + ": " + cause), key_size_(key.size()) {}

  /// The game file's key that is at fault, such as `lines[3]`.
  [[nodiscard]] std::string key() const { return {what(), key_size_}; }

 private:
  std::size_t key_size_;
};

}  // namespace seedlot::slots
