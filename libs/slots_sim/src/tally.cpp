#include "tally.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <seedlot/runner/run.hpp>

#include "openings.hpp"

namespace seedlot::slots_sim::detail {
namespace {

constexpr std::size_t batch_rounds = openings::rounds;

// How often each outcome of a table came up. Outcomes are queued and counted together, since a
// store to a place that is not yet known holds up the loads of the next spin.
class outcome_counts {
 public:
  explicit outcome_counts(const slots::spin_table* table)
      : table_(table), times_(table == nullptr ? 0 : table->outcomes.size()) {}

  void count(std::span<const std::uint32_t> outcomes) {
    if (table_ == nullptr) return;
    for (const std::uint32_t outcome : outcomes) ++times_[outcome];
  }

  void add_shares_to(tally& total, bool free) const {
    for (std::size_t outcome = 0; outcome < times_.size(); ++outcome) {
      if (times_[outcome] == 0) continue;
      for (const slots::symbol_win share : table_->shares_of(outcome)) {
        total.symbol_win(share.symbol, free).add_product(share.win, times_[outcome]);
      }
    }
  }

 private:
  const slots::spin_table* table_;
  std::vector<std::uint64_t> times_;
};

class tally_filler {
 public:
  tally_filler(const slots::game& game, const runner::plan& plan, tally& total)
      : game_(game),
        plan_(plan),
        total_(total),
        base_(game.table(false)),
        free_(game.table(true)) {}

  using batch_player = void (tally_filler::*)(std::uint64_t first, std::size_t count);

  void play(std::uint64_t first, std::uint64_t count, batch_player player) {
    while (count != 0) {
      const std::uint64_t offset = first - plan_.first;
      const std::uint64_t here = std::min(count - 1, last_of_segment(offset) - offset) + 1;
      const runner::exact_sum before = total_.wins.total_win();
      for (std::uint64_t done = 0; done < here; done += batch_rounds) {
        const auto size =
            static_cast<std::size_t>(std::min<std::uint64_t>(here - done, batch_rounds));
        (this->*player)(first + done, size);
        add_batch(first + done, size);
      }
      total_.segments[segment_of(offset)].merge(total_.wins.total_win().minus(before));
      first += here;
      count -= here;
    }
    count_free_outcomes();
    base_.add_shares_to(total_, false);
    free_.add_shares_to(total_, true);
  }

  template <class Engine>
  [[gnu::flatten]] void play_batch(std::uint64_t first, std::size_t count) {
    if constexpr (std::is_same_v<Engine, sim::xoshiro256ss>) {
      ahead_.draw(plan_, first, game_.rules().reels.size());
      runner::for_each_id(first, count, [&](std::uint64_t id) {
        const auto place = static_cast<std::size_t>(id - first);
        openings::round_source source{ahead_, place};
        play_round(source, place);
      });
    } else {
      runner::for_each_id(first, count, [&](std::uint64_t id) {
        Engine source = runner::round_engine<Engine>(plan_, id);
        play_round(source, static_cast<std::size_t>(id - first));
      });
    }
  }

 private:
  template <class Engine>
  void play_round(Engine& source, std::size_t place) {
    wins_[place] = slots::play(game_, source, [&](const slots::spin_event& spin) {
      if (spin.free) {
        ++total_.free_spins;
        total_.free_win.add(spin.win);
      } else if (spin.awarded != 0) [[unlikely]] {
        ++total_.feature_rounds;
      }
      if (!spin.free) base_outcomes_[place] = spin.outcome;
      if (spin.outcome == 0) {
        for (const slots::symbol_win share : spin.shares) {
          total_.symbol_win(share.symbol, spin.free).add(share.win);
        }
      } else if (spin.free) {
        if (free_queued_ == free_outcomes_.size()) count_free_outcomes();
        free_outcomes_[free_queued_++] = spin.outcome;
      }
    });
  }

  [[gnu::noinline]] void count_free_outcomes() {
    free_.count({free_outcomes_.data(), std::exchange(free_queued_, 0)});
  }

  void add_batch(std::uint64_t first, std::size_t count) {
    const std::span<const std::uint64_t> wins{wins_.data(), count};
    total_.wins.add(first, wins);
    base_.count({base_outcomes_.data(), count});
    if (const auto cap = game_.rules().max_win) {
      total_.capped_rounds +=
          static_cast<std::uint64_t>(std::count(wins.begin(), wins.end(), *cap));
    }
  }

  const slots::game game_;
  const runner::plan plan_;
  tally& total_;
  outcome_counts base_;
  outcome_counts free_;
  std::array<std::uint64_t, batch_rounds> wins_{};
  std::array<std::uint32_t, batch_rounds> base_outcomes_{};
  std::array<std::uint32_t, 256> free_outcomes_{};
  std::size_t free_queued_ = 0;
  openings ahead_;
};

}  // namespace

void play_rounds(const slots::game& game, const runner::plan& plan, std::string_view engine,
                 std::uint64_t first, std::uint64_t count, tally& total) {
  const auto player = sim::with_engine(engine, []<class Engine>(std::type_identity<Engine>) {
    return &tally_filler::play_batch<Engine>;
  });
  tally_filler{game, plan, total}.play(first, count, player);
}

}  // namespace seedlot::slots_sim::detail
