#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include <seedlot/sim/hash.hpp>
#include <seedlot/sim/xoshiro256.hpp>

namespace seedlot::sim {

/// The default engine: xoshiro256** that remembers its seed, and so can name child streams.
///
/// A child depends on the parent's seed and on the label or index, never on draws so far. It has
/// 64 bits of identity: among k streams, two share a seed with a chance of about k^2 / 2^65.
/// Children of one parent by distinct indices never do.
class rng {
 public:
  using result_type = std::uint64_t;
  static constexpr std::string_view name = "rng";
  using state_type = std::array<std::uint64_t, 5>;

  constexpr rng() : rng(0) {}
  constexpr explicit rng(std::uint64_t seed) : engine_(seed), seed_(seed) {}

  /// A seed from the operating system. Throws std::system_error if it has none to give.
  [[nodiscard]] static std::uint64_t entropy_seed();
  /// An engine on such a seed. Log its `seed()` to repeat the run. Not for live games.
  [[nodiscard]] static rng from_entropy() { return rng{entropy_seed()}; }

  [[nodiscard]] constexpr std::uint64_t seed() const { return seed_; }
  constexpr void seed(std::uint64_t seed) { *this = rng{seed}; }
  /// Starts again from a seed from the operating system.
  void unseed() { seed(entropy_seed()); }

  /// A negative index is sign-extended to 64 bits. A plain `char` is signed on every platform.
  template <std::integral Index>
  [[nodiscard]] static constexpr std::uint64_t child_seed_of(std::uint64_t seed, Index index) {
    using portable = std::conditional_t<std::is_same_v<Index, char>, signed char, Index>;
    return hash_combine(
        seed, static_cast<std::uint64_t>(static_cast<portable>(index)) ^ 0x6a09e667f3bcc909);
  }
  [[nodiscard]] constexpr std::uint64_t child_seed(std::integral auto index) const {
    return child_seed_of(seed_, index);
  }
  [[nodiscard]] constexpr std::uint64_t child_seed(std::string_view label) const {
    return hash_combine(seed_, fnv1a64(label));
  }
  [[nodiscard]] constexpr std::uint64_t child_seed(std::u8string_view label) const {
    return hash_combine(seed_, fnv1a64(label));
  }

  [[nodiscard]] constexpr rng split(std::integral auto index) const {
    return rng{child_seed(index)};
  }
  [[nodiscard]] constexpr rng split(std::string_view label) const { return rng{child_seed(label)}; }
  [[nodiscard]] constexpr rng split(std::u8string_view label) const {
    return rng{child_seed(label)};
  }

  static constexpr std::uint64_t min() { return xoshiro256ss::min(); }
  static constexpr std::uint64_t max() { return xoshiro256ss::max(); }
  constexpr std::uint64_t operator()() { return engine_(); }
  constexpr void discard(std::uint64_t outputs) { engine_.discard(outputs); }
  constexpr void jump() { engine_.jump(); }
  constexpr void long_jump() { engine_.long_jump(); }
  constexpr void fill(std::span<std::uint64_t> out) { engine_.fill(out); }

  /// The seed, then the state of the xoshiro256**.
  [[nodiscard]] constexpr state_type state() const {
    const auto s = engine_.state();
    return {seed_, s[0], s[1], s[2], s[3]};
  }
  static constexpr std::optional<rng> from_state(const state_type& state) {
    const auto inner = xoshiro256ss::from_state({state[1], state[2], state[3], state[4]});
    if (!inner) return std::nullopt;
    rng restored{state[0]};
    restored.engine_ = *inner;
    return restored;
  }

  /// The same seed and the same position.
  constexpr bool operator==(const rng&) const = default;

 private:
  friend std::size_t fill_fused(rng& source, const seedlot::detail::cheap_map& map,
                                std::size_t words, void* out) {
    return fill_fused(source.engine_, map, words, out);
  }

  xoshiro256ss engine_;
  std::uint64_t seed_;
};

}  // namespace seedlot::sim
