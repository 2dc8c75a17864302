#include "postgresql_connect.hpp"

#include <array>
#include <cstring>
#include <stdexcept>
#include <string_view>

namespace seedlot::journal::detail {
namespace {

bool has_numeric_ports(const PQconninfoOption* option) {
  for (; option->keyword != nullptr; ++option) {
    if (std::strcmp(option->keyword, "port") != 0 || option->val == nullptr) continue;
    return std::string_view{option->val}.find_first_not_of("0123456789,") == std::string::npos;
  }
  return true;
}

/// libpq quotes an address that it cannot parse. It takes the rest of a password that holds a bare
/// '@' or '/' for a host or database, and one that no '@' follows for a port, and then names those.
void check_postgresql_address(const std::string& address) {
  const std::size_t start = address.find("://") + 3;
  const std::size_t at = address.rfind('@');
  PQconninfoOption* parsed = pq().PQconninfoParse(address.c_str(), nullptr);
  const bool well_formed = parsed != nullptr && has_numeric_ports(parsed) &&
                           (at == std::string::npos || address.find_first_of("@/?", start) == at);
  pq().PQconninfoFree(parsed);
  if (!well_formed) {
    throw std::invalid_argument{
        "the journal's address is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
        "?OPTION=VALUE, with known options and any @ / ? & % within a part percent-encoded (it is "
        "not shown, as it may hold a password)"};
  }
}

}  // namespace

pq_connection connect_to_postgresql(const std::string& address) {
  check_postgresql_address(address);
  // The address overrides what precedes it. These defaults notice a dead host in about 30 s.
  const std::array<const char*, 9> keys{"fallback_application_name",
                                        "connect_timeout",
                                        "keepalives_idle",
                                        "keepalives_interval",
                                        "keepalives_count",
                                        "tcp_user_timeout",
                                        "dbname",
                                        "client_encoding",
                                        nullptr};
  const std::array<const char*, 9> values{"seedlot",       "10",   "10",   "5", "4", "30000",
                                          address.c_str(), "UTF8", nullptr};
  return {pq().PQconnectdbParams(keys.data(), values.data(), 1), pq().PQfinish};
}

}  // namespace seedlot::journal::detail
