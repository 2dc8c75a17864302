#include "hmac.hpp"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <array>
#include <string>

#include "openssl.hpp"

namespace seedlot::secure::detail {

hmac_sha256::hmac_sha256(std::string_view key)
    : context_{nullptr, free_if_usable<EVP_MAC_CTX_free>}, key_(key.begin(), key.end()) {
  require_openssl();
  static EVP_MAC* const algorithm = checked(EVP_MAC_fetch(nullptr, "HMAC", nullptr), "find HMAC");
  context_.reset(checked(EVP_MAC_CTX_new(algorithm), "allocate an HMAC"));
  std::string hash = "SHA256";
  const std::array parameters{
      OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, hash.data(), 0),
      OSSL_PARAM_construct_end()};
  checked(EVP_MAC_CTX_set_params(context_.get(), parameters.data()), "find SHA-256 for HMAC");
}

digest hmac_sha256::of(std::string_view message) {
  require_openssl();
  // A null key means "the same again", at half the cost. Before 3.0.3 it gives a wrong answer.
  const unsigned char* key = key_.empty() ? unsigned_bytes("") : key_.data();
  if (keyed_ && OpenSSL_version_num() >= 0x30000030) key = nullptr;
  checked(EVP_MAC_init(context_.get(), key, key != nullptr ? key_.size() : 0, nullptr),
          "start HMAC");
  keyed_ = true;
  checked(EVP_MAC_update(context_.get(), unsigned_bytes(message), message.size()), "run HMAC");
  digest result;
  std::size_t written = 0;
  auto* out = reinterpret_cast<unsigned char*>(result.value.data());
  checked(EVP_MAC_final(context_.get(), out, &written, result.value.size()), "finish HMAC");
  return result;
}

}  // namespace seedlot::secure::detail
