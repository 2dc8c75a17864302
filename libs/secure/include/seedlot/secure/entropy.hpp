// Where secrets come from, and how they are removed.
#pragma once

#include <cstddef>
#include <span>
#include <system_error>

namespace seedlot::secure {

/// The operating system refused to give entropy.
class entropy_error : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// Fills `out` straight from the operating system's generator, waiting until that is seeded.
/// Throws `entropy_error` if the system refuses: nothing weaker ever stands in.
void os_entropy(std::span<std::byte> out);

/// Zeroes `secret` in a way that the compiler cannot leave out.
void wipe(std::span<std::byte> secret) noexcept;

}  // namespace seedlot::secure
