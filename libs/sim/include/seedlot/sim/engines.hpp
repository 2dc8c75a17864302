#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include <seedlot/sim/mulberry32.hpp>
#include <seedlot/sim/pcg.hpp>
#include <seedlot/sim/rng.hpp>
#include <seedlot/sim/splitmix64.hpp>
#include <seedlot/sim/xoshiro256.hpp>

namespace seedlot::sim {

/// The engines that can be chosen by name. The first gives the values of `rng`.
inline constexpr std::array<std::string_view, 6> engine_names{
    xoshiro256ss::name, xoshiro256pp::name, splitmix64::name,
    pcg32::name,        pcg64::name,        mulberry32::name};

/// The entry of `engine_names` that a user means: letter case does not matter, `**` and `++` stand
/// for `ss` and `pp`, and "rng" for the first. Throws std::invalid_argument, listing the names.
[[nodiscard]] std::string_view engine_name(std::string_view typed);

/// Returns `use(std::type_identity<Engine>{})` for the engine of that name.
template <class Function>
decltype(auto) with_engine(std::string_view typed, Function&& use) {
  const std::string_view name = engine_name(typed);
  if (name == xoshiro256pp::name) return use(std::type_identity<xoshiro256pp>{});
  if (name == splitmix64::name) return use(std::type_identity<splitmix64>{});
  if (name == pcg32::name) return use(std::type_identity<pcg32>{});
  if (name == pcg64::name) return use(std::type_identity<pcg64>{});
  if (name == mulberry32::name) return use(std::type_identity<mulberry32>{});
  return use(std::type_identity<xoshiro256ss>{});
}

/// The engine on a child seed, of which Mulberry32 takes the low 32 bits.
template <class Engine>
[[nodiscard]] constexpr Engine from_child_seed(std::uint64_t child_seed) {
  return Engine{std::is_same_v<Engine, mulberry32> ? child_seed & 0xffffffff : child_seed};
}

}  // namespace seedlot::sim
