#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <seedlot/sim/detail/xoshiro_jump.hpp>
#include <seedlot/sim/splitmix64.hpp>

namespace seedlot::sim {

namespace detail {

/// Fills `out` from the state, and leaves it at the next position.
void fill_xoshiro(scrambler kind, xoshiro_state& state, std::span<std::uint64_t> out);
/// `fill_fused` on the state.
std::size_t fuse_xoshiro(scrambler kind, xoshiro_state& state,
                         const seedlot::detail::cheap_map& map, std::size_t words, void* out);

template <scrambler Kind>
class xoshiro256 : public generator_of<std::uint64_t> {
 public:
  static constexpr std::string_view name =
      Kind == scrambler::star_star ? "xoshiro256ss" : "xoshiro256pp";
  using state_type = xoshiro_state;

  constexpr xoshiro256() : xoshiro256(0) {}
  /// The state is the first four outputs of `splitmix64{seed}`, at most one of which is zero.
  constexpr explicit xoshiro256(std::uint64_t seed)
      : state_{stafford_mix(seed + splitmix64::increment),
               stafford_mix(seed + 2 * splitmix64::increment),
               stafford_mix(seed + 3 * splitmix64::increment),
               stafford_mix(seed + 4 * splitmix64::increment)} {}
  constexpr void seed(std::uint64_t seed) { *this = xoshiro256{seed}; }

  constexpr std::uint64_t operator()() {
    const std::uint64_t output = xoshiro_output<Kind>(state_);
    xoshiro_step(state_);
    return marked(marker(), output);
  }

  constexpr void discard(std::uint64_t outputs) {
    if (outputs > 2048) {
      state_ = jumped(state_, power_of_x(outputs));
    } else {
      for (; outputs != 0; --outputs) xoshiro_step(state_);
    }
  }
  /// Moves on by 2^128 outputs.
  constexpr void jump() { state_ = jumped(state_, xoshiro_jump); }
  /// Moves on by 2^192 outputs.
  constexpr void long_jump() { state_ = jumped(state_, xoshiro_long_jump); }

  constexpr void fill(std::span<std::uint64_t> out) { detail::fill(*this, out, 224); }

  [[nodiscard]] constexpr state_type state() const { return state_; }
  static constexpr std::optional<xoshiro256> from_state(const state_type& state) {
    if ((state[0] | state[1] | state[2] | state[3]) == 0) return std::nullopt;
    xoshiro256 restored;
    restored.state_ = state;
    return restored;
  }

  constexpr bool operator==(const xoshiro256&) const = default;

 private:
  static constexpr const char* marker() {
    if constexpr (Kind == scrambler::star_star) {
      return SEEDLOT_MARKER("xoshiro256ss");
    } else {
      return SEEDLOT_MARKER("xoshiro256pp");
    }
  }
  friend xoshiro256 fill_on_vectors(xoshiro256 source, std::span<std::uint64_t> out) {
    fill_xoshiro(marked(marker(), Kind), source.state_, out);
    return source;
  }
  friend std::size_t fill_fused(xoshiro256& source, const seedlot::detail::cheap_map& map,
                                std::size_t words, void* out) {
    return fuse_xoshiro(marked(marker(), Kind), source.state_, map, words, out);
  }

  xoshiro_state state_;
};

}  // namespace detail

/// xoshiro256** 1.0 and xoshiro256++ 1.0 (Blackman and Vigna, 2018). Period 2^256 - 1.
using xoshiro256ss = detail::xoshiro256<detail::scrambler::star_star>;
using xoshiro256pp = detail::xoshiro256<detail::scrambler::plus_plus>;

}  // namespace seedlot::sim
