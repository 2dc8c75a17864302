// Provably fair rounds. Block r of the stream is HMAC-SHA256 of "CLIENT_SEED:NONCE:r" under the
// server seed's text, and a word is eight bytes of it, big-endian.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <seedlot/secure/round_stream.hpp>
#include <seedlot/secure/sha256.hpp>

namespace seedlot::secure {

/// The name under which provably fair rounds are recorded.
inline constexpr std::string_view fair_scheme_name = "hmac-sha256/1";

/// The longest client seed that a round is dealt from, in bytes.
inline constexpr std::size_t max_client_seed_size = 1024;

/// The operator's secret: 32 bytes from the operating system, as 64 lowercase hex digits.
/// It cannot be copied or printed, and wipes itself.
class server_seed {
 public:
  static constexpr std::size_t size = 64;

  /// Throws `entropy_error` if entropy fails.
  [[nodiscard]] static server_seed generate();
  /// A seed read back from storage. Throws std::invalid_argument for any other form of text.
  [[nodiscard]] static server_seed restore(std::string_view text);

  server_seed(server_seed&& other) noexcept;
  server_seed& operator=(server_seed&& other) noexcept;
  server_seed(const server_seed&) = delete;
  server_seed& operator=(const server_seed&) = delete;
  ~server_seed();

  /// What to publish before accepting a client seed.
  [[nodiscard]] digest commitment() const;
  /// The text, to store, and to publish once no round can be dealt from it any more.
  /// Throws std::logic_error if the seed has been moved from.
  [[nodiscard]] std::string_view reveal() const;

 private:
  server_seed() = default;

  std::array<char, size> text_{};
};

/// Throws std::invalid_argument if `client_seed` is longer than `max_client_seed_size`.
void check_client_seed(std::string_view client_seed);

/// The stream of one bet. The same arguments give the same stream, which is how an interrupted
/// round resumes, and why the caller must never give two bets one nonce.
[[nodiscard]] live_stream deal_fair(const server_seed& seed, std::string_view client_seed,
                                    std::uint64_t nonce);

/// The stream of a past bet, from any operator's revealed seed. A player does not know the number
/// of `draws`; without it the stream is endless and `finish` checks nothing.
[[nodiscard]] replayed_stream replay_fair(std::string_view revealed_seed,
                                          std::string_view client_seed, std::uint64_t nonce,
                                          std::optional<std::uint64_t> draws = std::nullopt);

/// SHA-256 of the seed's text.
[[nodiscard]] digest commitment_of(std::string_view revealed_seed);

/// Why rounds dealt from this seed could be foreseen, if its length alone shows that they could.
[[nodiscard]] std::optional<std::string> weakness_of(std::string_view revealed_seed);

}  // namespace seedlot::secure
