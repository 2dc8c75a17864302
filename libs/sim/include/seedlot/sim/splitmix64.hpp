#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <seedlot/sim/detail/steps.hpp>

namespace seedlot::sim {

/// SplitMix64 (Steele, Lea and Flood, 2014): a counter through a mixing function. Period 2^64.
class splitmix64 : public detail::generator_of<std::uint64_t> {
 public:
  static constexpr std::string_view name = "splitmix64";
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;
  using state_type = std::array<std::uint64_t, 1>;

  constexpr splitmix64() = default;
  constexpr explicit splitmix64(std::uint64_t seed) : counter_(seed) {}
  constexpr void seed(std::uint64_t seed) { counter_ = seed; }

  constexpr std::uint64_t operator()() {
    return detail::marked(SEEDLOT_MARKER("splitmix64"),
                          detail::stafford_mix(counter_ += increment));
  }
  constexpr void discard(std::uint64_t outputs) { counter_ += outputs * increment; }
  constexpr void fill(std::span<std::uint64_t> out) { detail::fill(*this, out, 24); }

  [[nodiscard]] constexpr state_type state() const { return {counter_}; }
  static constexpr std::optional<splitmix64> from_state(const state_type& state) {
    return splitmix64{state[0]};
  }

  constexpr bool operator==(const splitmix64&) const = default;

 private:
  friend splitmix64 fill_on_vectors(splitmix64 source, std::span<std::uint64_t> out);

  std::uint64_t counter_ = 0;
};

}  // namespace seedlot::sim
