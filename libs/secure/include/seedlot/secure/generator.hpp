#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

namespace seedlot::secure {

/// Unpredictable 64-bit words for every distribution, `shuffle` and `generate_random`.
///
/// It has no seed and no lasting state. Each batch is the AES-256-CTR keystream of 32 new bytes
/// from the operating system, whose key is destroyed at once, and a word is wiped as it is handed
/// out. The batch lives in memory that the kernel zeroes in a forked child; on a system that
/// cannot do so, nothing is kept between calls. A draw throws `entropy_error` if entropy fails.
///
/// One generator serves one thread at a time. Constructing one maps memory, so keep it.
class generator {
 public:
  using result_type = std::uint64_t;

  /// No more words than this ever come from one helping of the operating system's entropy.
  static constexpr std::size_t reseed_interval = 1024;

  generator();
  generator(const generator&) = delete;
  generator(generator&&) = delete;
  generator& operator=(const generator&) = delete;
  generator& operator=(generator&&) = delete;
  ~generator();

  [[nodiscard]] static constexpr result_type min() noexcept { return 0; }
  [[nodiscard]] static constexpr result_type max() noexcept {
    return std::numeric_limits<result_type>::max();
  }

  result_type operator()() {
    if (batch_->left == 0) [[unlikely]] {
      refill();
    }
    return std::exchange(batch_->words[--batch_->left], 0);
  }

  void fill(std::span<std::uint64_t> out);

  /// Wipes the words drawn ahead, so that the next comes from new entropy. Call it after a virtual
  /// machine resumes from a snapshot, or on a timer if unused words must expire.
  void refresh() noexcept;

  /// False where a fork cannot be detected, and every call goes to the operating system.
  [[nodiscard]] bool buffered() const noexcept { return buffered_; }

 private:
  /// All zeros, as a forked child finds it, is an empty batch.
  struct batch {
    std::array<std::uint64_t, reseed_interval> words;
    std::uint32_t left;
  };

  void refill();

  batch* batch_;
  bool buffered_;
};

}  // namespace seedlot::secure
