#pragma once

#include <openssl/types.h>

#include <cstdint>
#include <memory>
#include <span>

#include <seedlot/secure/round_key.hpp>

namespace seedlot::secure::detail {

/// A stream cipher's output under one key, from zero nonce and counter. OpenSSL wipes its state.
class keystream {
 public:
  [[nodiscard]] static keystream chacha20(const round_key& key);
  [[nodiscard]] static keystream aes_256_ctr(const round_key& key);

  /// The next words, read little-endian.
  void fill(std::span<std::uint64_t> out);

 private:
  keystream(const EVP_CIPHER* cipher, const round_key& key);

  std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> context_;
};

}  // namespace seedlot::secure::detail
