#include "keystream.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <array>

#include "little_endian.hpp"
#include "openssl.hpp"

namespace seedlot::secure::detail {
namespace {

/// The keystream is the encryption of zeros.
constexpr std::array<unsigned char, 8192> zero_bytes{};

}  // namespace

keystream keystream::chacha20(const round_key& key) {
  static const EVP_CIPHER* const cipher =
      checked(EVP_CIPHER_fetch(nullptr, "ChaCha20", nullptr), "find ChaCha20");
  return {cipher, key};
}

keystream keystream::aes_256_ctr(const round_key& key) {
  static const EVP_CIPHER* const cipher =
      checked(EVP_CIPHER_fetch(nullptr, "AES-256-CTR", nullptr), "find AES-256-CTR");
  return {cipher, key};
}

keystream::keystream(const EVP_CIPHER* cipher, const round_key& key)
    : context_{checked(EVP_CIPHER_CTX_new(), "allocate a cipher"), EVP_CIPHER_CTX_free} {
  checked(EVP_EncryptInit_ex2(context_.get(), cipher, unsigned_bytes(key.reveal()),
                              zero_bytes.data(), nullptr),
          "key a cipher");
}

void keystream::fill(std::span<std::uint64_t> out) {
  for (auto rest = std::as_writable_bytes(out); !rest.empty();) {
    const std::size_t size = std::min(rest.size(), zero_bytes.size());
    int written = 0;
    checked(EVP_EncryptUpdate(context_.get(), reinterpret_cast<unsigned char*>(rest.data()),
                              &written, zero_bytes.data(), static_cast<int>(size)),
            "run a cipher");
    rest = rest.subspan(size);
  }
  for (std::uint64_t& word : out) word = little_endian(word);
}

}  // namespace seedlot::secure::detail
