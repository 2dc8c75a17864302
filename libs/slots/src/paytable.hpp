// What symbols pay, in flat arrays, and the rule for one line.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <seedlot/slots/rules.hpp>
#include <seedlot/slots/spin_table.hpp>

namespace seedlot::slots::detail {

/// Stands for the wild or the scatter of a game that has none. No reel shows it.
inline constexpr symbol_id no_symbol = max_symbols;

/// The symbols that match along one line, from the first reel.
struct line_run {
  symbol_id symbol = no_symbol;  // The first that is not wild.
  std::uint8_t length = 0;
  std::uint8_t leading_wilds = 0;
  bool has_wild = false;
};

struct line_win {
  symbol_id symbol;
  std::uint8_t count;
  std::uint64_t multiplier;
  credits win;
};

class paytable {
 public:
  explicit paytable(const rules& game);

  [[nodiscard]] symbol_id wild() const { return wild_; }
  [[nodiscard]] symbol_id scatter() const { return scatter_; }
  [[nodiscard]] std::uint64_t wild_multiplier() const { return wild_multiplier_; }

  /// A bit for each symbol that the wild stands for.
  [[nodiscard]] std::uint64_t paying() const { return paying_; }
  [[nodiscard]] bool is_paying(symbol_id id) const { return ((paying_ >> id) & 1) != 0; }

  /// The pay of a run of up to `max_reels`. The scatter and `no_symbol` have none.
  [[nodiscard]] credits pay(symbol_id id, std::size_t length) const { return pays_[id][length]; }

  /// What that many scatters pay and award.
  [[nodiscard]] spin_value scatter_value(std::size_t count) const { return scatters_[count]; }

  /// Adds the next reel's symbol to the run, or returns false if it ends the run.
  bool extend(line_run& run, symbol_id next) const {
    if (next == wild_) {
      run.has_wild = true;
      if (run.symbol == no_symbol) ++run.leading_wilds;
    } else if (run.symbol == no_symbol && is_paying(next)) {
      run.symbol = next;
    } else if (next != run.symbol) {
      return false;
    }
    ++run.length;
    return true;
  }

  /// The better of the symbol's win and the leading wilds' own. A tie goes to the symbol.
  [[nodiscard]] line_win best_win(line_run run) const {
    const std::uint64_t multiplier = run.has_wild ? wild_multiplier_ : 1;
    const credits as_symbol = pay(run.symbol, run.length) * multiplier;
    const credits as_wilds = pay(wild_, run.leading_wilds);
    if (as_wilds > as_symbol) return {wild_, run.leading_wilds, 1, as_wilds};
    return {run.symbol, run.length, multiplier, as_symbol};
  }

  /// The win of a whole line, given its symbol on each reel.
  template <class SymbolOnReel>
  [[nodiscard]] line_win line_value(std::size_t reels, SymbolOnReel symbol_on) const {
    line_run run;
    for (std::size_t reel = 0; reel < reels && extend(run, symbol_on(reel));) ++reel;
    return best_win(run);
  }

 private:
  symbol_id wild_;
  symbol_id scatter_;
  std::uint64_t wild_multiplier_;
  std::uint64_t paying_ = 0;
  std::array<std::array<credits, max_reels + 1>, max_symbols + 1> pays_{};
  std::vector<spin_value> scatters_;
};

}  // namespace seedlot::slots::detail
