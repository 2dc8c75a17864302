#include <openssl/crypto.h>
#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <seedlot/secure/entropy.hpp>

namespace seedlot::secure {

void os_entropy(std::span<std::byte> out) {
  constexpr std::size_t most_per_call = 256;
  while (!out.empty()) {
    const std::size_t size = std::min(out.size(), most_per_call);
    if (getentropy(out.data(), size) != 0) {
      throw entropy_error{errno, std::generic_category(),
                          "the operating system gave no entropy, so nothing can be dealt"};
    }
    out = out.subspan(size);
  }
}

void wipe(std::span<std::byte> secret) noexcept { OPENSSL_cleanse(secret.data(), secret.size()); }

}  // namespace seedlot::secure
