#include "postgresql_connect.hpp"

#include <cstring>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include <seedlot/secure/sha256.hpp>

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

pq_connection connect_to_postgresql(const std::string& address, access mode) {
  check_postgresql_address(address);
  // libpq would crash in an OpenSSL that has shut down at exit; this throws instead.
  static_cast<void>(secure::sha256({}));
  // The address overrides what precedes it. These defaults notice a dead host in about 30 s.
  const std::initializer_list<std::pair<const char*, const char*>> keywords{
      {"fallback_application_name", "seedlot"},
      {"connect_timeout", "10"},
      {"keepalives_idle", "10"},
      {"keepalives_interval", "5"},
      {"keepalives_count", "4"},
      {"tcp_user_timeout", "30000"},
      {"dbname", address.c_str()},
      {"client_encoding", "UTF8"},
      {"target_session_attrs", mode == access::read ? nullptr : "read-write"},
      {nullptr, nullptr}};
  std::vector<const char*> keys;
  std::vector<const char*> values;
  for (const auto& [key, value] : keywords) {
    keys.push_back(key);
    values.push_back(value);
  }
  return {pq().PQconnectdbParams(keys.data(), values.data(), 1), pq().PQfinish};
}

std::optional<std::string> search_path_in(std::string_view options) {
  const std::size_t name = options.rfind("search_path=");
  if (name == std::string_view::npos) return std::nullopt;
  std::string path;
  for (std::size_t at = options.find('=', name) + 1; at < options.size(); ++at) {
    if (options[at] == ' ') break;
    if (options[at] == '\\' && at + 1 < options.size()) ++at;
    path += options[at];
  }
  return path;
}

}  // namespace seedlot::journal::detail
