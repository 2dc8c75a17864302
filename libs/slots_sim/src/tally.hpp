// What a stretch of rounds adds up to.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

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

/// Plays `count` rounds of the plan from `first` into a tally, on the engine of that exact name.
void play_rounds(const slots::game& game, const runner::plan& plan, std::string_view engine,
                 std::uint64_t first, std::uint64_t count, tally& total);

}  // namespace seedlot::slots_sim::detail
