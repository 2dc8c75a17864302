#pragma once

#include <unistd.h>

#include <utility>

namespace seedlot::journal::detail {

/// Owns what `open` returned.
class descriptor {
 public:
  descriptor() = default;
  explicit descriptor(int number) noexcept : number_{number} {}
  descriptor(descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  descriptor& operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  /// Negative if opening failed.
  [[nodiscard]] int get() const noexcept { return number_; }

  /// Negative if there is none.
  [[nodiscard]] int byte_at(off_t offset) const noexcept {
    unsigned char byte = 0;
    return ::pread(number_, &byte, 1, offset) == 1 ? byte : -1;
  }

 private:
  int number_ = -1;
};

}  // namespace seedlot::journal::detail
