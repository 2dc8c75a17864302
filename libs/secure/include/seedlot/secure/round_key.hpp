#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace seedlot::secure {

/// The 32 secret bytes behind one round. It cannot be copied or printed, and wipes itself.
class round_key {
 public:
  static constexpr std::size_t size = 32;

  /// A new key, straight from the operating system. Throws `entropy_error` if that fails.
  [[nodiscard]] static round_key generate();
  /// A key read back from a record. Throws std::invalid_argument unless given 32 bytes.
  [[nodiscard]] static round_key restore(std::string_view bytes);

  round_key(round_key&& other) noexcept;
  round_key(const round_key&) = delete;
  round_key& operator=(const round_key&) = delete;
  round_key& operator=(round_key&&) = delete;
  ~round_key();

  /// The bytes, for the round's record; empty once the key has been moved from.
  [[nodiscard]] std::string_view reveal() const noexcept { return {bytes_.data(), held_}; }

 private:
  round_key() = default;

  std::array<char, size> bytes_{};
  std::size_t held_ = size;
};

}  // namespace seedlot::secure
