// What a stretch of rounds adds up to, and the loop that fills it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <seedlot/runner/run.hpp>
#include <seedlot/slots_sim/simulate.hpp>

namespace seedlot::slots_sim::detail {

/// The convergence plot divides a run into segments: a round's is the first three binary digits of
/// its offset in the run, and how many digits follow.
constexpr std::size_t segment_of(std::uint64_t offset) {
  const auto shift = static_cast<std::size_t>(std::bit_width(offset >> 3));
  return 4 * shift + static_cast<std::size_t>(offset >> shift);
}

constexpr std::uint64_t last_of_segment(std::uint64_t offset) {
  return offset | ((std::uint64_t{1} << std::bit_width(offset >> 3)) - 1);
}

/// Trivially copyable, so it crosses ranks as it is.
struct tally {
  static constexpr bool any_order = true;

  void merge(const tally& other) {
    wins.merge(other.wins);
    free_win.merge(other.free_win);
    for (std::size_t id = 0; id < symbols.size(); ++id) {
      symbols[id].base.merge(other.symbols[id].base);
      symbols[id].free_spins.merge(other.symbols[id].free_spins);
    }
    for (std::size_t index = 0; index < segments.size(); ++index) {
      segments[index].merge(other.segments[index]);
    }
    capped_rounds += other.capped_rounds;
    feature_rounds += other.feature_rounds;
    free_spins += other.free_spins;
  }

  runner::exact_sum& symbol_win(slots::symbol_id id, bool free) {
    return free ? symbols[id].free_spins : symbols[id].base;
  }

  runner::statistics wins;
  runner::exact_sum free_win = {};
  std::array<win_parts, slots::max_symbols> symbols = {};  // Without the free-spin multiplier.
  std::array<runner::exact_sum, segment_of(~std::uint64_t{0}) + 1> segments = {};
  std::uint64_t capped_rounds = 0;
  std::uint64_t feature_rounds = 0;
  std::uint64_t free_spins = 0;
};

/// Plays rounds into a tally. A tabulated spin is only counted, and its shares are added at the
/// end.
class tally_filler {
 public:
  static constexpr std::size_t batch_rounds = 512;

  /// Plays consecutive rounds from `first`, one for each of `wins`.
  using batch_player = void (tally_filler::*)(std::uint64_t first, std::span<std::uint64_t> wins);

  tally_filler(const slots::game& game, const runner::plan& plan, tally& total)
      : game_(game), plan_(plan), total_(total) {
    for (const bool free : {false, true}) {
      if (const slots::spin_table* table = game.table(free)) {
        times_[free ? 1 : 0].resize(table->outcomes.size());
      }
    }
  }

  void play(std::uint64_t first, std::uint64_t count, batch_player player) {
    while (count != 0) {
      const std::uint64_t offset = first - plan_.first;
      const std::uint64_t here = std::min(count - 1, last_of_segment(offset) - offset) + 1;
      const runner::exact_sum before = total_.wins.total_win();
      play_batches(first, here, player);
      total_.segments[segment_of(offset)].merge(total_.wins.total_win().minus(before));
      first += here;
      count -= here;
    }
    add_counted_shares(false);
    add_counted_shares(true);
  }

  template <class Engine>
  [[gnu::flatten]] void play_batch(std::uint64_t first, std::span<std::uint64_t> wins) {
    const auto observe = [this](const slots::spin_event& spin) {
      if (spin.free) {
        ++total_.free_spins;
        total_.free_win.add(spin.win);
      } else if (spin.awarded != 0) {
        ++total_.feature_rounds;
      }
      if (spin.tabulated) {
        ++times_[spin.free ? 1 : 0][spin.outcome];
        return;
      }
      for (const slots::symbol_win share : spin.shares) {
        total_.symbol_win(share.symbol, spin.free).add(share.win);
      }
    };
    std::uint64_t* win = wins.data();
    runner::for_each_round<Engine>(plan_, first, wins.size(), [&](Engine& source, std::uint64_t) {
      *win++ = slots::play(game_, source, observe);
    });
  }

 private:
  void play_batches(std::uint64_t first, std::uint64_t count, batch_player player) {
    std::array<std::uint64_t, batch_rounds> room;
    while (count != 0) {
      const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(count, room.size()));
      const std::span<std::uint64_t> wins{room.data(), size};
      (this->*player)(first, wins);
      total_.wins.add(first, wins);
      if (const auto cap = game_.rules().max_win) {
        total_.capped_rounds +=
            static_cast<std::uint64_t>(std::count(wins.begin(), wins.end(), *cap));
      }
      first += size;
      count -= size;
    }
  }

  void add_counted_shares(bool free) {
    const std::vector<std::uint64_t>& times = times_[free ? 1 : 0];
    for (std::size_t outcome = 0; outcome < times.size(); ++outcome) {
      if (times[outcome] == 0) continue;
      for (const slots::symbol_win share : game_.table(free)->shares_of(outcome)) {
        total_.symbol_win(share.symbol, free).add_product(share.win, times[outcome]);
      }
    }
  }

  const slots::game& game_;
  const runner::plan& plan_;
  tally& total_;
  std::array<std::vector<std::uint64_t>, 2> times_;  // Of each base outcome, and each free one.
};

}  // namespace seedlot::slots_sim::detail
