#include "openssl.hpp"

#include <openssl/err.h>

#include <string>
#include <system_error>

namespace seedlot::secure::detail {

void throw_openssl_error(const char* action) {
  std::string message = std::string{"OpenSSL could not "} + action;
  if (const char* reason = ERR_reason_error_string(ERR_peek_last_error())) {
    message += std::string{" ("} + reason + ")";
  }
  ERR_clear_error();
  throw std::system_error{std::make_error_code(std::errc::not_supported), message};
}

}  // namespace seedlot::secure::detail
