#pragma once

#include <openssl/types.h>

#include <cstdint>
#include <memory>
#include <span>

#include <seedlot/secure/round_key.hpp>

namespace seedlot::secure::detail {

enum class cipher : std::uint8_t { chacha20, aes_256_ctr };

struct free_cipher_context {
  void operator()(EVP_CIPHER_CTX* context) const noexcept;
};
using cipher_context = std::unique_ptr<EVP_CIPHER_CTX, free_cipher_context>;

/// A stream cipher's output under one key, from zero nonce and counter. The key does not outlive
/// it.
class keystream {
 public:
  keystream(cipher kind, const round_key& key);
  keystream(const keystream&) = delete;
  keystream& operator=(const keystream&) = delete;
  ~keystream();

  /// The next words, read little-endian. For ChaCha20 they must be whole blocks of eight.
  void fill(std::span<std::uint64_t> out);

 private:
  cipher kind_;
  cipher_context context_;
};

}  // namespace seedlot::secure::detail
