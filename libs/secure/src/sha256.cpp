#include <openssl/evp.h>

#include <algorithm>
#include <stdexcept>

#include <seedlot/secure/detail/per_thread.hpp>
#include <seedlot/secure/hex.hpp>
#include <seedlot/secure/sha256.hpp>

#include "openssl.hpp"

namespace seedlot::secure {

digest digest::from_bytes(std::string_view bytes, std::string_view what) {
  digest result;
  if (bytes.size() != result.value.size()) {
    throw std::invalid_argument{std::string{what} + " must be 32 bytes, not " +
                                std::to_string(bytes.size())};
  }
  std::copy(bytes.begin(), bytes.end(), result.value.begin());
  return result;
}

digest digest::from_hex(std::string_view text, std::string_view what) {
  if (text.size() != 64) {
    throw std::invalid_argument{std::string{what} + " must be 64 hex digits, but has " +
                                std::to_string(text.size()) + " characters"};
  }
  return from_bytes(secure::from_hex(text, what));
}

std::string digest::hex() const { return to_hex(bytes()); }

sha256_hasher::sha256_hasher() : context_{nullptr, detail::free_if_usable<EVP_MD_CTX_free>} {
  detail::require_openssl();
  context_.reset(detail::checked(EVP_MD_CTX_new(), "allocate a hash"));
  // Looking an algorithm up costs more than hashing a short message, so it is kept for good.
  static const EVP_MD* const algorithm =
      detail::checked(EVP_MD_fetch(nullptr, "SHA256", nullptr), "find SHA-256");
  detail::checked(EVP_DigestInit_ex2(context_.get(), algorithm, nullptr), "start SHA-256");
}

sha256_hasher& sha256_hasher::add(std::string_view bytes) {
  detail::require_openssl();
  if (finished_) {
    detail::checked(EVP_DigestInit_ex2(context_.get(), nullptr, nullptr), "restart SHA-256");
    finished_ = false;
  }
  detail::checked(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()), "run SHA-256");
  return *this;
}

digest sha256_hasher::finish() {
  detail::require_openssl();
  if (finished_) add({});
  digest result;
  auto* out = reinterpret_cast<unsigned char*>(result.value.data());
  detail::checked(EVP_DigestFinal_ex(context_.get(), out, nullptr), "finish SHA-256");
  finished_ = true;
  return result;
}

digest sha256(std::string_view bytes) {
  auto* const kept = detail::per_thread<sha256_hasher>();
  return kept != nullptr ? kept->add(bytes).finish() : sha256_hasher{}.add(bytes).finish();
}

}  // namespace seedlot::secure
