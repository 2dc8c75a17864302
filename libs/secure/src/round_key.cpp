#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <seedlot/secure/entropy.hpp>
#include <seedlot/secure/round_key.hpp>

namespace seedlot::secure {

round_key round_key::generate() {
  round_key key;
  os_entropy(std::as_writable_bytes(std::span{key.bytes_}));
  return key;
}

round_key round_key::restore(std::string_view bytes) {
  if (bytes.size() != size) {
    throw std::invalid_argument{"a round key must be 32 bytes, not " +
                                std::to_string(bytes.size())};
  }
  round_key key;
  std::copy(bytes.begin(), bytes.end(), key.bytes_.begin());
  return key;
}

round_key::round_key(round_key&& other) noexcept
    : bytes_{other.bytes_}, held_{std::exchange(other.held_, 0)} {
  wipe(std::as_writable_bytes(std::span{other.bytes_}));
}

round_key::~round_key() {
  if (held_ != 0) wipe(std::as_writable_bytes(std::span{bytes_}));
}

}  // namespace seedlot::secure
