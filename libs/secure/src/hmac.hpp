#pragma once

#include <openssl/types.h>

#include <cstdint>
#include <memory>
#include <string_view>

#include <seedlot/secure/sha256.hpp>

#include "wiped.hpp"

namespace seedlot::secure::detail {

/// HMAC-SHA256, under one key, with the set-up paid once for many messages.
class hmac_sha256 {
 public:
  explicit hmac_sha256(std::string_view key);

  [[nodiscard]] digest of(std::string_view message);

 private:
  std::unique_ptr<EVP_MAC_CTX, void (*)(EVP_MAC_CTX*)> context_;
  wiped_vector<unsigned char> key_;
  bool keyed_ = false;
};

/// The first eight bytes of `bytes` as a big-endian number.
[[nodiscard]] inline std::uint64_t big_endian_word(std::string_view bytes) noexcept {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < 8; ++i) word = word << 8U | static_cast<unsigned char>(bytes[i]);
  return word;
}

}  // namespace seedlot::secure::detail
