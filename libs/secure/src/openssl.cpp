#include "openssl.hpp"

#include <openssl/crypto.h>
#include <openssl/err.h>

#include <string>
#include <system_error>

namespace seedlot::secure::detail {

// As the process's first call this also keeps OpenSSL from cleaning up at all.
bool openssl_usable() noexcept { return OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr) == 1; }

void require_openssl() {
  if (openssl_usable()) return;
  throw std::system_error{std::make_error_code(std::errc::not_supported),
                          "OpenSSL did not start, or has shut down because the process is exiting"};
}

void throw_openssl_error(const char* action) {
  std::string message = std::string{"OpenSSL could not "} + action;
  if (const char* reason = ERR_reason_error_string(ERR_peek_last_error())) {
    message += std::string{" ("} + reason + ")";
  }
  ERR_clear_error();
  throw std::system_error{std::make_error_code(std::errc::not_supported), message};
}

}  // namespace seedlot::secure::detail
