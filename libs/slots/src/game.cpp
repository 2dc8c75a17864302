#include <seedlot/slots/game.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

#include <fmt/format.h>

#include <seedlot/slots/play.hpp>

#include "check_rules.hpp"
#include "evaluator.hpp"
#include "expectation.hpp"
#include "tabulate.hpp"

namespace seedlot::slots {
namespace detail {

stop_finder::stop_finder(const reel& strip) : ends_(strip.weights) {
  ends_.resize(strip.stops.size(), 1);
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  // With many guide entries a stop, a search seldom takes a second step.
  const std::uint64_t entries = std::max<std::uint64_t>(4096, 4 * ends_.size());
  while ((ends_.back() - 1) >> shift_ >= entries) ++shift_;
  std::uint32_t stop = 0;
  for (std::uint64_t draw = 0; draw < ends_.back(); draw += std::uint64_t{1} << shift_) {
    while (ends_[stop] <= draw) ++stop;
    guide_.push_back(stop);
  }
}

void reel_set::use(const spin_table* tabulated) {
  if (tabulated == nullptr) return;
  table = tabulated;
  next = table->next.data();
  outcomes = table->outcomes.data();
  start = table->start;
}

void refuse_endless_round() {
  throw std::range_error(fmt::format(
      "the round passed the limit of {} free spins; make retriggers rarer or lower `max_win`",
      max_free_spins));
}

void refuse_oversized_win() {
  throw std::range_error(
      "the round's win does not fit in 64 bits; lower the pays or set `max_win`");
}

class prepared_reels {
 public:
  prepared_reels(const rules& game, const std::vector<reel>& strips) : windows_(game, strips) {
    for (const reel& strip : strips) {
      no_table_.resize(std::max(no_table_.size(), strip.stops.size()));
    }
    const auto weighted = [](const reel& strip) { return !strip.weights.empty(); };
    if (std::none_of(strips.begin(), strips.end(), weighted)) return;
    for (const reel& strip : strips) finders_.emplace_back(strip);
  }

  [[nodiscard]] reel_set for_play() const {
    reel_set set;
    set.reels = windows_.reels().size();
    set.windows = &windows_;
    set.next = no_table_.data();
    set.is_common = set.reels == common_reels && finders_.empty();
    if (!finders_.empty()) set.finders = finders_.data();
    for (std::size_t reel = 0; reel < set.reels; ++reel) {
      set.totals[reel] = windows_.reels()[reel].total_weight();
    }
    return set;
  }

 private:
  evaluator windows_;
  std::vector<stop_finder> finders_;
  std::vector<std::uint32_t> no_table_;  // Leads from state 0 to state 0 on every stop.
};

}  // namespace detail

namespace {

using detail::integer;

constexpr credits most_credits = std::numeric_limits<credits>::max();

void check_wins_fit(const detail::evaluator& windows, std::uint64_t multiplier) {
  const integer bound = detail::spin_win_bound(windows) * multiplier;
  if (bound < most_credits) return;
  throw rule_error(
      "pays",
      fmt::format("one spin might win {} credits, and wins must fit in 64 bits", bound.str()));
}

bool ever_wins(const detail::evaluator& windows) {
  const std::vector<integer> wins = detail::sum_symbol_wins(windows);
  return detail::sum_scatters(windows).win != 0 ||
         std::any_of(wins.begin(), wins.end(), [](const integer& win) { return win != 0; });
}

void check_free_spins_end(const rules& game, const detail::evaluator& free) {
  if (!game.free_spins.retrigger) return;
  const detail::scatter_sums sums = detail::sum_scatters(free);
  if (sums.awarded < sums.combinations || (game.max_win && ever_wins(free))) return;
  const integer millionths = sums.awarded * 1'000'000 / sums.combinations;
  throw rule_error(
      "free_spins.retrigger",
      fmt::format("each free spin awards {} more on average, so a round need never end; bring that "
                  "below 1{}",
                  millionths.convert_to<double>() / 1e6,
                  game.max_win ? " (free spins never win, so the cap does not stop them)"
                               : " or set `max_win`"));
}

}  // namespace

struct game::storage {
  explicit storage(const slots::rules& game) : base(game, game.reels) {
    if (!game.free_spins.reels.empty()) free.emplace(game, game.free_spins.reels);
  }

  detail::prepared_reels base;
  std::optional<detail::prepared_reels> free;
};

game::game(slots::rules definition)
    : rules_(std::make_shared<const slots::rules>(std::move(definition))),
      ceiling_(rules_->max_win.value_or(most_credits)) {
  detail::check_rules(*rules_);
  storage_ = std::make_shared<const storage>(*rules_);
  base_ = storage_->base.for_play();
  free_ = storage_->free ? storage_->free->for_play() : base_;
  check_wins_fit(*base_.windows, 1);
  check_wins_fit(*free_.windows, rules_->free_spins.multiplier);
  check_free_spins_end(*rules_, *free_.windows);
}

game game::tabulated(double rounds) const {
  constexpr double usual_rounds_per_free_spin = 5;
  game faster = *this;
  if (!base_table_) faster.base_table_ = detail::tabulate(*base_.windows, rounds);
  if (!storage_->free) {
    faster.free_table_ = faster.base_table_;
  } else if (!free_table_) {
    faster.free_table_ = detail::tabulate(*free_.windows, rounds / usual_rounds_per_free_spin);
  }
  faster.base_.use(faster.base_table_.get());
  faster.free_.use(faster.free_table_.get());
  return faster;
}

}  // namespace seedlot::slots
