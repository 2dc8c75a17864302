#include <seedlot/slots/exact_return.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "expectation.hpp"

namespace seedlot::slots {
namespace {

using detail::integer;

fraction make_fraction(const integer& numerator, const integer& denominator) {
  const integer common = gcd(numerator, denominator);
  fraction result{(numerator / common).str() + "/" + (denominator / common).str(), 0};
  if (numerator == 0) return result;
  // A quotient of 63 or 64 bits, made odd if anything remains, rounds as the fraction itself does.
  const int shift = 63 + static_cast<int>(msb(denominator)) - static_cast<int>(msb(numerator));
  const integer top = numerator << static_cast<unsigned>(std::max(shift, 0));
  const integer bottom = denominator << static_cast<unsigned>(std::max(-shift, 0));
  const auto quotient = (top / bottom).convert_to<std::uint64_t>() | (top % bottom == 0 ? 0U : 1U);
  result.value = std::ldexp(static_cast<double>(quotient), -shift);
  return result;
}

struct spin_sums {
  explicit spin_sums(const detail::evaluator& windows)
      : scatters(detail::sum_scatters(windows)), wins(detail::sum_symbol_wins(windows)) {
    if (windows.pays().scatter() != detail::no_symbol)
      wins[windows.pays().scatter()] = scatters.win;
    for (const integer& win : wins) total += win;
  }

  detail::scatter_sums scatters;
  std::vector<integer> wins;
  integer total;
};

// The game with its cap taken away.
class uncapped_game {
 public:
  explicit uncapped_game(const game& analysed)
      : rules_(analysed.rules()),
        base_(*analysed.reel_set(false).windows),
        free_(*analysed.reel_set(true).windows),
        ending_(free_.scatters.combinations) {
    if (has_free_spins() && rules_.free_spins.retrigger) ending_ -= free_.scatters.awarded;
  }

  [[nodiscard]] bool has_free_spins() const { return base_.scatters.awarded != 0; }
  [[nodiscard]] bool is_finite() const { return ending_ > 0; }
  [[nodiscard]] bool has_largest_win() const {
    return ending_ == free_.scatters.combinations || free_.total == 0;
  }
  [[nodiscard]] std::uint64_t largest_award() const { return base_.scatters.largest_award; }

  // A free spin that awards r more on average stands for 1 + r + r^2 + ... = 1 / (1 - r) spins.
  // Whether a spin is played does not depend on its own stops, so the expected win is the expected
  // number of spins times the expected win of one (Wald's identity).
  [[nodiscard]] return_split split() const {
    const detail::scatter_sums& trigger = base_.scatters;
    return_split result{parts(base_.total, free_.total),
                        {},
                        make_fraction(trigger.triggered, trigger.combinations),
                        make_fraction(trigger.awarded * free_.scatters.combinations,
                                      trigger.combinations * ending_)};
    for (std::size_t id = 0; id < base_.wins.size(); ++id) {
      result.symbols.push_back(parts(base_.wins[id], free_.wins[id]));
    }
    return result;
  }

 private:
  [[nodiscard]] return_parts parts(const integer& base_win, const integer& free_win) const {
    const integer stakes = base_.scatters.combinations * ending_ * rules_.bet;
    const integer base = base_win * ending_;
    const integer free = free_win * base_.scatters.awarded * rules_.free_spins.multiplier;
    return {make_fraction(base + free, stakes), make_fraction(base, stakes),
            make_fraction(free, stakes)};
  }

  const rules& rules_;
  spin_sums base_;
  spin_sums free_;
  integer ending_;  // (1 - r) times the weight of all free-spin combinations.
};

const spin_table* complete_table(const game& analysed, bool free) {
  const spin_table* table = analysed.table(free);
  return table != nullptr && table->complete ? table : nullptr;
}

// No round without retriggers wins more. With complete tables, some round wins just this.
integer round_win_bound(const game& analysed, std::uint64_t largest_award) {
  integer free_win = 0;
  if (const spin_table* table = complete_table(analysed, true)) {
    for (const spin_value& value : table->outcomes)
      free_win = std::max(free_win, integer{value.win});
  } else {
    free_win = detail::spin_win_bound(*analysed.reel_set(true).windows);
  }
  free_win *= analysed.rules().free_spins.multiplier;
  const spin_table* table = complete_table(analysed, false);
  if (table == nullptr) {
    return detail::spin_win_bound(*analysed.reel_set(false).windows) + free_win * largest_award;
  }
  integer bound = 0;
  for (const spin_value& value : table->outcomes) {
    bound = std::max(bound, free_win * value.award + value.win);
  }
  return bound;
}

// Empty if the cap never takes anything from a win.
std::string why_cap_binds(const game& analysed, const uncapped_game& uncapped, credits cap) {
  if (!uncapped.has_largest_win()) {
    return fmt::format("free spins retrigger, so a round can pass the cap of {} credits", cap);
  }
  if (round_win_bound(analysed, uncapped.largest_award()) <= cap) return {};
  const game tabulated = analysed.tabulated();
  const integer bound = round_win_bound(tabulated, uncapped.largest_award());
  if (bound <= cap) return {};
  const bool reached = complete_table(tabulated, false) != nullptr &&
                       (complete_table(tabulated, true) != nullptr || !uncapped.has_free_spins());
  return fmt::format("a round {} {} credits, which is above the cap of {}",
                     reached ? "can win" : "might win as much as", bound.str(), cap);
}

}  // namespace

return_analysis exact_return(const game& analysed) {
  const rules& definition = analysed.rules();
  const uncapped_game uncapped{analysed};
  return_analysis result;
  if (uncapped.is_finite()) {
    result.exact = uncapped.split();
    result.upper_bound = result.exact->rtp.total;
  }
  if (!definition.max_win) return result;
  result.reason = why_cap_binds(analysed, uncapped, *definition.max_win);
  if (result.reason.empty()) return result;
  const fraction always_capped = make_fraction(*definition.max_win, definition.bet);
  if (!result.exact || always_capped.value < result.upper_bound.value) {
    result.upper_bound = always_capped;
  }
  result.without_cap = std::exchange(result.exact, std::nullopt);
  return result;
}

}  // namespace seedlot::slots
