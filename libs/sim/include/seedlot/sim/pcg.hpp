#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <seedlot/core/detail/wide.hpp>
#include <seedlot/sim/detail/steps.hpp>

// Permuted congruential generators (O'Neill, 2014), seeded as pcg-cpp seeds them.

namespace seedlot::sim {

namespace detail {

using seedlot::detail::wide;

/// The map from x to multiplier * x + increment.
template <class Number>
struct affine {
  constexpr Number operator()(Number x) const { return multiplier * x + increment; }
  [[nodiscard]] constexpr affine twice() const {
    return {multiplier * multiplier, (*this)(increment)};
  }
  /// Applies the map `count` times, by repeated squaring.
  [[nodiscard]] constexpr Number repeated(Number x, std::uint64_t count) const {
    for (affine power = *this; count != 0; count >>= 1, power = power.twice()) {
      if ((count & 1) != 0) x = power(x);
    }
    return x;
  }
  constexpr bool operator==(const affine&) const = default;

  Number multiplier;
  Number increment;
};

}  // namespace detail

/// PCG32 (XSH-RR). Each of 2^63 streams has the period 2^64; a stream's top bit is ignored.
/// Streams of one seed are related, so name independent ones by `rng::child_seed`.
class pcg32 : public detail::generator_of<std::uint32_t> {
 public:
  static constexpr std::string_view name = "pcg32";
  using state_type = std::array<std::uint64_t, 2>;

  constexpr pcg32() : pcg32(0) {}
  constexpr explicit pcg32(std::uint64_t seed) : pcg32(seed, 1442695040888963407 >> 1) {}
  constexpr pcg32(std::uint64_t seed, std::uint64_t stream) : increment_(stream << 1 | 1) {
    state_ = step()(seed + increment_);
  }
  constexpr void seed(std::uint64_t seed) { *this = pcg32{seed}; }
  constexpr void seed(std::uint64_t seed, std::uint64_t stream) { *this = pcg32{seed, stream}; }

  constexpr std::uint32_t operator()() {
    const std::uint64_t before = state_;
    state_ = step()(before);
    return detail::marked(SEEDLOT_MARKER("pcg32"),
                          static_cast<std::uint32_t>(detail::pcg32_output(before)));
  }
  constexpr void discard(std::uint64_t outputs) { state_ = step().repeated(state_, outputs); }
  constexpr void fill(std::span<std::uint64_t> out) { detail::fill(*this, out, 32); }

  [[nodiscard]] constexpr state_type state() const { return {state_, increment_}; }
  static constexpr std::optional<pcg32> from_state(const state_type& state) {
    if (state[1] % 2 == 0) return std::nullopt;
    pcg32 restored{0, state[1] >> 1};
    restored.state_ = state[0];
    return restored;
  }

  constexpr bool operator==(const pcg32&) const = default;

 private:
  friend pcg32 fill_on_vectors(pcg32 source, std::span<std::uint64_t> out);
  [[nodiscard]] constexpr detail::affine<std::uint64_t> step() const {
    return {6364136223846793005, increment_};
  }

  std::uint64_t state_ = 0;
  std::uint64_t increment_;
};

/// PCG64 (XSL-RR), as in NumPy's PCG64. Each stream has the period 2^128.
class pcg64 : public detail::generator_of<std::uint64_t> {
 public:
  static constexpr std::string_view name = "pcg64";
  using state_type = std::array<std::uint64_t, 4>;

  constexpr pcg64() : pcg64(0) {}
  constexpr explicit pcg64(std::uint64_t seed)
      : pcg64(detail::wide{0, seed}, detail::wide{6364136223846793005, 1442695040888963407}) {}
  constexpr pcg64(std::uint64_t seed, std::uint64_t stream)
      : pcg64(detail::wide{0, seed}, detail::wide{stream >> 63, stream << 1 | 1}) {}
  constexpr void seed(std::uint64_t seed) { *this = pcg64{seed}; }
  constexpr void seed(std::uint64_t seed, std::uint64_t stream) { *this = pcg64{seed, stream}; }

  constexpr std::uint64_t operator()() {
    state_ = step()(state_);
    return detail::marked(SEEDLOT_MARKER("pcg64"),
                          std::rotr(state_.high ^ state_.low, static_cast<int>(state_.high >> 58)));
  }
  constexpr void discard(std::uint64_t outputs) { state_ = step().repeated(state_, outputs); }
  /// No vector unit multiplies 128 bits, and plain steps already keep the scalar multiplier busy.
  constexpr void fill(std::span<std::uint64_t> out) { detail::fill_by_steps(*this, out); }

  [[nodiscard]] constexpr state_type state() const {
    return {state_.high, state_.low, increment_.high, increment_.low};
  }
  static constexpr std::optional<pcg64> from_state(const state_type& state) {
    if (state[3] % 2 == 0) return std::nullopt;
    pcg64 restored;
    restored.state_ = {state[0], state[1]};
    restored.increment_ = {state[2], state[3]};
    return restored;
  }

  constexpr bool operator==(const pcg64&) const = default;

 private:
  constexpr pcg64(detail::wide seed, detail::wide increment) : increment_(increment) {
    state_ = step()(seed + increment);
  }
  [[nodiscard]] constexpr detail::affine<detail::wide> step() const {
    return {{2549297995355413924, 4865540595714422341}, increment_};
  }

  detail::wide state_;
  detail::wide increment_;
};

}  // namespace seedlot::sim
