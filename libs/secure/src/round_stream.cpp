#include <algorithm>
#include <string>
#include <system_error>
#include <utility>

#include <seedlot/secure/round_stream.hpp>

namespace seedlot::secure {

round_stream::round_stream(std::unique_ptr<word_source> source,
                           std::optional<std::uint64_t> recorded) noexcept
    : recorded_{recorded}, source_{std::move(source)} {}

round_stream::round_stream(round_stream&& other) noexcept { *this = std::move(other); }

round_stream& round_stream::operator=(round_stream&& other) noexcept {
  next_ = std::exchange(other.next_, nullptr);
  end_ = std::exchange(other.end_, nullptr);
  fetched_ = other.fetched_;
  recorded_ = other.recorded_;
  overdrawn_ = other.overdrawn_;
  failed_ = other.failed_;
  source_ = std::move(other.source_);
  return *this;
}

word_source& round_stream::source() const {
  if (!source_) throw std::logic_error{"this round's stream has been moved from"};
  return *source_;
}

void round_stream::refill() {
  if (fetched_ == recorded_) {
    // Remembered, so that `finish` still fails if the game swallows the exception.
    overdrawn_ = true;
    expect_recorded_draws();
  }
  std::span<const std::uint64_t> block;
  try {
    block = source().next_block();
  } catch (const std::system_error&) {
    failed_ = true;
    throw;
  }
  if (recorded_ && block.size() > *recorded_ - fetched_) {
    block = block.first(static_cast<std::size_t>(*recorded_ - fetched_));
  }
  next_ = block.data();
  end_ = next_ + block.size();
  fetched_ += block.size();
}

std::span<const std::uint64_t> round_stream::take(std::uint64_t most) {
  if (next_ == end_) refill();
  const auto count =
      static_cast<std::size_t>(std::min(most, static_cast<std::uint64_t>(end_ - next_)));
  return {std::exchange(next_, next_ + count), count};
}

void round_stream::fill(std::span<std::uint64_t> out) {
  while (!out.empty()) {
    const auto words = take(out.size());
    std::copy(words.begin(), words.end(), out.begin());
    out = out.subspan(words.size());
  }
}

void round_stream::discard(std::uint64_t count) {
  while (count != 0) count -= take(count).size();
}

void round_stream::expect_recorded_draws() const {
  if (!recorded_ || (!overdrawn_ && draws() == *recorded_)) return;
  const std::string taken = overdrawn_ ? "more than" : "only " + std::to_string(draws()) + " of";
  throw replay_mismatch{"the game took " + taken + " the " + std::to_string(*recorded_) +
                        " recorded draws; replay it with the game and input it was dealt with"};
}

}  // namespace seedlot::secure
