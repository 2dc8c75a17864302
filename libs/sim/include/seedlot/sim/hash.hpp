#pragma once

#include <cstdint>
#include <string_view>

#include <seedlot/sim/detail/steps.hpp>

// Fixed, fast hashes for deriving seeds. None is cryptographic.

namespace seedlot::sim {

/// The output function of SplitMix64: a one-to-one scramble of 64 bits. It maps 0 to 0.
[[nodiscard]] constexpr std::uint64_t splitmix64_mix(std::uint64_t z) {
  return detail::stafford_mix(z);
}

namespace detail {
template <class Text>
constexpr std::uint64_t fnv1a64_of(Text text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const auto byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}
}  // namespace detail

/// 64-bit FNV-1a of the bytes.
[[nodiscard]] constexpr std::uint64_t fnv1a64(std::string_view text) {
  return detail::fnv1a64_of(text);
}
[[nodiscard]] constexpr std::uint64_t fnv1a64(std::u8string_view text) {
  return detail::fnv1a64_of(text);
}

/// Folds a value into a hash. The order of the arguments matters.
[[nodiscard]] constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
  return splitmix64_mix(hash ^ splitmix64_mix(value));
}

}  // namespace seedlot::sim
