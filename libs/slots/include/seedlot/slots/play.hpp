// One round of a reel game. Simulation, live play and replay all come through here.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <seedlot/core/below.hpp>
#include <seedlot/slots/game.hpp>

// Inlining lets the compiler keep the engine in registers and drop what an observer never reads.
#if defined(__GNUC__)
#define SEEDLOT_SLOTS_INLINE [[gnu::always_inline]] inline
#define SEEDLOT_SLOTS_UNROLL _Pragma("GCC unroll 5")
#define SEEDLOT_SLOTS_ASSUME(fact) ((fact) ? void() : __builtin_unreachable())
#else
#define SEEDLOT_SLOTS_INLINE inline
#define SEEDLOT_SLOTS_UNROLL
#define SEEDLOT_SLOTS_ASSUME(fact)
#endif

namespace seedlot::slots {

/// A spin as an observer sees it. The spans last until the observer returns.
struct spin_event {
  std::span<const std::uint32_t> stops;
  bool free = false;
  credits win = 0;            ///< As paid: after the free-spin multiplier and the cap.
  std::uint32_t awarded = 0;  ///< Free spins that this spin adds.
  /// Who won what, before the multiplier and the cap.
  std::span<const symbol_win> shares;
  /// An index into `game::table(free)->outcomes`, or 0 if the spin did not come from a table.
  std::uint32_t outcome = 0;
};

struct spin_result {
  std::vector<std::uint32_t> stops;  ///< The stop in the top row of each reel, from 0.
  credits win = 0;                   ///< As paid: after the free-spin multiplier and the cap.
  std::uint32_t awarded = 0;         ///< Free spins that this spin adds.

  bool operator==(const spin_result&) const = default;
};

struct round_result {
  credits win = 0;                 ///< The sum of the spins' wins.
  std::vector<spin_result> spins;  ///< The base spin, then the free spins.

  bool operator==(const round_result&) const = default;
};

namespace detail {

[[noreturn]] void refuse_endless_round();
[[noreturn]] void refuse_oversized_win();

struct round_state {
  credits win = 0;
  std::uint64_t spins_left = 0;
};

/// Applies the multiplier and the cap to a spin's value, and adds it to the round.
template <bool Free, class Observer>
SEEDLOT_SLOTS_INLINE void settle(const game& played, spin_value value, spin_event event,
                                 round_state& round, Observer& observe) {
  event.free = Free;
  event.win = value.win;
  event.awarded = value.award;
  if constexpr (Free) {
    event.win *= played.rules().free_spins.multiplier;
    if (!played.rules().free_spins.retrigger) event.awarded = 0;
  }
  if (const credits room = played.ceiling() - round.win; event.win >= room) [[unlikely]] {
    if (!played.rules().max_win) refuse_oversized_win();
    event.win = room;
    event.awarded = 0;
    round.spins_left = 0;
  }
  round.win += event.win;
  round.spins_left += event.awarded;
  observe(std::as_const(event));
}

template <bool Free, engine Engine, class Observer>
SEEDLOT_SLOTS_INLINE void spin(const game& played, Engine& source, round_state& round,
                               Observer& observe) {
  const reel_set& set = played.reel_set(Free);
  const std::uint32_t* const next = set.next;
  std::size_t state = set.start;
  std::array<std::uint32_t, max_reels> stops;
  if (set.is_common) [[likely]] {
    SEEDLOT_SLOTS_UNROLL
    for (std::size_t reel = 0; reel < common_reels; ++reel) {
      const std::uint64_t length = set.totals[reel];
      SEEDLOT_SLOTS_ASSUME(length != 0);
      const auto stop = static_cast<std::size_t>(below(source, length));
      stops[reel] = static_cast<std::uint32_t>(stop);
      state = next[state + stop];
    }
  } else {
    for (std::size_t reel = 0; reel < set.reels; ++reel) {
      const std::uint64_t total = set.totals[reel];
      SEEDLOT_SLOTS_ASSUME(total != 0);
      const std::uint64_t draw = below(source, total);
      const std::uint32_t stop =
          set.finders == nullptr ? static_cast<std::uint32_t>(draw) : set.finders[reel].find(draw);
      stops[reel] = stop;
      state = next[state + stop];
    }
  }
  if (state != 0) [[likely]] {
    settle<Free>(played, set.outcomes[state],
                 {.stops = {stops.data(), set.reels},
                  .shares = set.table->shares_of(state),
                  .outcome = static_cast<std::uint32_t>(state)},
                 round, observe);
    return;
  }
  share_list shares;
  const spin_value value = evaluate(*set.windows, stops.data(), shares);
  settle<Free>(played, value,
               {.stops = {stops.data(), set.reels}, .shares = {shares.items.data(), shares.size}},
               round, observe);
}

}  // namespace detail

/// Plays one round, shows each spin to `observe`, and returns the round's win. Allocates nothing.
/// Each spin draws `below(length)` per reel from left to right, or `below(total weight)`.
/// Throws `std::range_error` past `max_free_spins`, or if the win would reach 2^64 - 1.
template <engine Engine, std::invocable<const spin_event&> Observer>
SEEDLOT_SLOTS_INLINE credits play(const game& played, Engine& source, Observer&& observe) {
  detail::round_state round;
  detail::spin<false>(played, source, round, observe);
  if (round.spins_left == 0) [[likely]] {
    return round.win;
  }
  for (std::uint64_t taken = 0; round.spins_left != 0; ++taken) {
    if (taken == max_free_spins) detail::refuse_endless_round();
    --round.spins_left;
    detail::spin<true>(played, source, round, observe);
  }
  return round.win;
}

/// Plays one round into `result`, reusing its memory.
template <engine Engine>
void play(const game& played, Engine& source, round_result& result) {
  std::size_t count = 0;
  result.win = play(played, source, [&](const spin_event& event) {
    if (count == result.spins.size()) result.spins.emplace_back();
    spin_result& spin = result.spins[count++];
    spin.stops.assign(event.stops.begin(), event.stops.end());
    spin.win = event.win;
    spin.awarded = event.awarded;
  });
  result.spins.resize(count);
}

/// Plays one round and returns its spins.
template <engine Engine>
[[nodiscard]] round_result play(const game& played, Engine& source) {
  round_result result;
  play(played, source, result);
  return result;
}

}  // namespace seedlot::slots

#undef SEEDLOT_SLOTS_INLINE
#undef SEEDLOT_SLOTS_UNROLL
#undef SEEDLOT_SLOTS_ASSUME
