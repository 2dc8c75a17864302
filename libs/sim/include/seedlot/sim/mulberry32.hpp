#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/sim/detail/steps.hpp>

namespace seedlot::sim {

/// Mulberry32 (Tommy Ettinger, 2017), for matching JavaScript simulators. Every seed is a place
/// on one cycle of only 2^32 outputs: choose another engine for new work.
class mulberry32 : public detail::generator_of<std::uint32_t> {
 public:
  static constexpr std::string_view name = "mulberry32";
  static constexpr std::uint32_t increment = 0x6d2b79f5;
  using state_type = std::array<std::uint64_t, 1>;

  constexpr mulberry32() = default;
  /// Throws if the seed does not fit in 32 bits.
  constexpr explicit mulberry32(std::uint64_t seed) : counter_(static_cast<std::uint32_t>(seed)) {
    seedlot::detail::require(seed <= max(), "mulberry32: the seed must be at most 4294967295");
  }
  constexpr void seed(std::uint64_t seed) { *this = mulberry32{seed}; }

  constexpr std::uint32_t operator()() {
    return detail::marked(SEEDLOT_MARKER("mulberry32"),
                          detail::mulberry_mix(counter_ += increment));
  }
  /// One output over 2^32: the number that the usual JavaScript function returns.
  constexpr double next_float() { return (*this)() * 0x1p-32; }

  constexpr void discard(std::uint64_t outputs) {
    counter_ += static_cast<std::uint32_t>(outputs) * increment;
  }
  constexpr void fill(std::span<std::uint64_t> out) { detail::fill(*this, out, 8); }

  [[nodiscard]] constexpr state_type state() const { return {counter_}; }
  static constexpr std::optional<mulberry32> from_state(const state_type& state) {
    if (state[0] > max()) return std::nullopt;
    return mulberry32{state[0]};
  }

  constexpr bool operator==(const mulberry32&) const = default;

 private:
  friend mulberry32 fill_on_vectors(mulberry32 source, std::span<std::uint64_t> out);

  std::uint32_t counter_ = 0;
};

}  // namespace seedlot::sim
