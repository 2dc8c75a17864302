// The engines that a game draws from during one round.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace seedlot::secure {

/// What a scheme implements: one round's words, a block at a time.
class word_source {
 public:
  word_source() = default;
  word_source(const word_source&) = delete;
  word_source(word_source&&) = delete;
  word_source& operator=(const word_source&) = delete;
  word_source& operator=(word_source&&) = delete;
  virtual ~word_source() = default;

  /// At least one more word. The block stays valid until the next call.
  virtual std::span<const std::uint64_t> next_block() = 0;
  /// The bytes from which the scheme can give the same words again.
  [[nodiscard]] virtual std::string_view material() const noexcept = 0;
};

/// A replayed game took more or fewer draws than the recorded one.
class replay_mismatch : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An engine of 64-bit words for one round, live or replayed, that counts what the game takes.
/// It can be moved but not copied or printed, and serves one thread at a time.
class round_stream {
 public:
  using result_type = std::uint64_t;

  round_stream(const round_stream&) = delete;
  round_stream& operator=(const round_stream&) = delete;

  [[nodiscard]] static constexpr result_type min() noexcept { return 0; }
  [[nodiscard]] static constexpr result_type max() noexcept {
    return std::numeric_limits<result_type>::max();
  }

  result_type operator()() {
    if (next_ == end_) [[unlikely]] {
      refill();
    }
    return *next_++;
  }

  void fill(std::span<std::uint64_t> out);
  /// Takes `count` words and drops them, in time proportional to `count`.
  void discard(std::uint64_t count);

  /// How many words have been taken since the start of the round.
  [[nodiscard]] std::uint64_t draws() const noexcept {
    return fetched_ - static_cast<std::uint64_t>(end_ - next_);
  }

  /// True once a draw has thrown std::system_error, as when entropy fails, even if the game caught
  /// it. The outcome of such a round must not be shown.
  [[nodiscard]] bool failed() const noexcept { return failed_; }

 protected:
  round_stream(std::unique_ptr<word_source> source, std::optional<std::uint64_t> recorded) noexcept;
  round_stream(round_stream&& other) noexcept;
  round_stream& operator=(round_stream&& other) noexcept;
  ~round_stream() = default;

  /// Throws std::logic_error if the stream has been moved from.
  [[nodiscard]] word_source& source() const;
  void expect_recorded_draws() const;

 private:
  void refill();
  /// Between 1 and `most` words, counted as drawn.
  std::span<const std::uint64_t> take(std::uint64_t most);

  const std::uint64_t* next_ = nullptr;
  const std::uint64_t* end_ = nullptr;
  std::uint64_t fetched_ = 0;
  std::optional<std::uint64_t> recorded_;
  bool overdrawn_ = false;
  bool failed_ = false;
  std::unique_ptr<word_source> source_;
};

namespace detail {
struct stream_maker;
}

/// The stream of a round that is being dealt. Only a scheme or `deal_fair` makes one.
class live_stream final : public round_stream {
 public:
  /// What to record, beside `draws()` and the scheme's name: a keyed round's 32-byte key, or a
  /// logged round's draws so far, 8 little-endian bytes each. Empty for a provably fair round.
  /// Secret until the round is settled, and valid until the next draw.
  [[nodiscard]] std::string_view material() const { return source().material(); }

 private:
  friend detail::stream_maker;
  explicit live_stream(std::unique_ptr<word_source> source) noexcept
      : round_stream{std::move(source), std::nullopt} {}
};

/// The stream of a recorded round. A draw beyond the recorded number throws `replay_mismatch`.
class replayed_stream final : public round_stream {
 public:
  /// Call after the game. Throws `replay_mismatch` unless it took exactly the recorded draws.
  void finish() const { expect_recorded_draws(); }

 private:
  friend detail::stream_maker;
  replayed_stream(std::unique_ptr<word_source> source, std::optional<std::uint64_t> draws) noexcept
      : round_stream{std::move(source), draws} {}
};

}  // namespace seedlot::secure
