#include "keystream.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <utility>

#include <seedlot/secure/detail/per_thread.hpp>

#include "little_endian.hpp"
#include "openssl.hpp"

namespace seedlot::secure::detail {
namespace {

/// The keystream is the encryption of zeros.
constexpr std::array<unsigned char, 8192> zero_bytes{};

/// Making and freeing a context is a third of a short round's cost, so each thread keeps one.
struct spare_chacha20 {
  cipher_context context;
};

const EVP_CIPHER* algorithm_of(cipher kind) {
  if (kind == cipher::chacha20) {
    static const EVP_CIPHER* const chacha20 =
        checked(EVP_CIPHER_fetch(nullptr, "ChaCha20", nullptr), "find ChaCha20");
    return chacha20;
  }
  static const EVP_CIPHER* const aes =
      checked(EVP_CIPHER_fetch(nullptr, "AES-256-CTR", nullptr), "find AES-256-CTR");
  return aes;
}

spare_chacha20* spare_for(cipher kind) {
  return kind == cipher::chacha20 ? per_thread<spare_chacha20>() : nullptr;
}

}  // namespace

void free_cipher_context::operator()(EVP_CIPHER_CTX* context) const noexcept {
  free_if_usable<EVP_CIPHER_CTX_free>(context);
}

keystream::keystream(cipher kind, const round_key& key) : kind_{kind} {
  require_openssl();
  if (auto* const spare = spare_for(kind)) context_ = std::move(spare->context);
  const EVP_CIPHER* const algorithm = context_ ? nullptr : algorithm_of(kind);
  if (!context_) context_.reset(checked(EVP_CIPHER_CTX_new(), "allocate a cipher"));
  checked(EVP_EncryptInit_ex2(context_.get(), algorithm, unsigned_bytes(key.reveal()),
                              zero_bytes.data(), nullptr),
          "key a cipher");
}

// OpenSSL wipes a context that it frees. One that is kept is given the zero key instead.
keystream::~keystream() {
  auto* const spare = spare_for(kind_);
  if (spare != nullptr && !spare->context && openssl_usable() &&
      EVP_EncryptInit_ex2(context_.get(), nullptr, zero_bytes.data(), nullptr, nullptr) == 1) {
    spare->context = std::move(context_);
  }
}

void keystream::fill(std::span<std::uint64_t> out) {
  require_openssl();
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
