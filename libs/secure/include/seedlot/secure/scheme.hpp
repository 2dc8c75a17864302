// The ways to make a round's stream so that it can be replayed.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include <seedlot/secure/round_key.hpp>
#include <seedlot/secure/round_stream.hpp>

namespace seedlot::secure {

/// A named way to deal a round and to give its draws again. Safe to share between threads.
class scheme {
 public:
  scheme() = default;
  scheme(const scheme&) = delete;
  scheme(scheme&&) = delete;
  scheme& operator=(const scheme&) = delete;
  scheme& operator=(scheme&&) = delete;
  virtual ~scheme() = default;

  /// The name for the record, such as "chacha20/1". Other draws would get another version.
  [[nodiscard]] virtual std::string_view name() const noexcept = 0;

  /// A new round. Throws `entropy_error` if entropy fails.
  [[nodiscard]] live_stream deal() const;

  /// An interrupted round, from the `material()` last recorded for it. The stream starts again at
  /// the first draw, gives the same words, and carries on live beyond them.
  /// Throws std::invalid_argument if this scheme cannot have made `material`.
  [[nodiscard]] live_stream resume(std::string_view material) const;

  /// A finished round that took `draws` words. Refuses the same material as `resume`.
  [[nodiscard]] replayed_stream replay(std::string_view material, std::uint64_t draws) const;

 private:
  [[nodiscard]] virtual std::unique_ptr<word_source> open() const = 0;
  [[nodiscard]] virtual std::unique_ptr<word_source> reopen(std::string_view material) const = 0;
  /// Throws `replay_mismatch` if the material itself shows another number of draws.
  virtual void check_draws(std::string_view /*material*/, std::uint64_t /*draws*/) const {}
};

/// A scheme that expands a `round_key`, which is then the round's material.
class keyed_scheme : public scheme {
  [[nodiscard]] virtual std::unique_ptr<word_source> expand(round_key key) const = 0;

  [[nodiscard]] std::unique_ptr<word_source> open() const final;
  [[nodiscard]] std::unique_ptr<word_source> reopen(std::string_view material) const final;
};

/// "chacha20/1", the default: the RFC 8439 keystream of the key, with zero nonce and counter, read
/// as little-endian words.
[[nodiscard]] const scheme& chacha20() noexcept;

/// "log/1": every draw comes from the secure generator and is kept.
[[nodiscard]] const scheme& logged() noexcept;

/// A logged round's draw beyond this many (128 MiB of log) throws std::length_error.
inline constexpr std::uint64_t max_logged_draws = std::uint64_t{1} << 24;

}  // namespace seedlot::secure
