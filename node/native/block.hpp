// The Int32Array in which a JavaScript source keeps its position and the words drawn ahead. No C++
// object stands behind a source, so the garbage collector alone frees it. shared/block.ts mirrors
// this.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include <native/value.hpp>

namespace seedlot::node {

static_assert(std::endian::native == std::endian::little, "JavaScript reads words by halves");

/// The memory is a header and then one run or more. Places count words from the memory's start.
class block {
 public:
  struct header {
    std::uint32_t next;     ///< The place of the next word to hand out.
    std::uint32_t end;      ///< The place after the last.
    std::uint32_t origin;   ///< Which engine or round the words come from.
    std::uint32_t run;      ///< The place of the run that holds them.
    std::uint64_t fetched;  ///< Words taken from the origin.
  };
  /// What comes before a run's words: a simulation engine's state on either side of them.
  struct states {
    std::array<std::uint64_t, 5> before;
    std::array<std::uint64_t, 5> after;
  };
  static constexpr std::uint32_t first_run = sizeof(header) / 8;
  static constexpr std::uint32_t state_words = sizeof(states) / 8;

  explicit block(const value& source) {
    const typed_array halves = source.array("a source", napi_int32_array);
    memory_ = {static_cast<std::uint64_t*>(halves.data), halves.size / 2};
    if (memory_.size() < first_run + state_words || head().run < first_run ||
        first_word() > head().next || head().next > head().end || head().end > memory_.size()) {
      throw type_error("the source is damaged");
    }
  }

  [[nodiscard]] header& head() const { return *reinterpret_cast<header*>(memory_.data()); }
  [[nodiscard]] states& state() const { return *reinterpret_cast<states*>(&memory_[head().run]); }
  /// From the next word to the end of the memory, across runs.
  [[nodiscard]] std::span<std::uint64_t> onward() const { return memory_.subspan(head().next); }
  [[nodiscard]] std::uint64_t taken() const { return head().next - first_word(); }
  [[nodiscard]] std::span<std::uint64_t> left() const {
    return memory_.subspan(head().next, head().end - head().next);
  }

  /// Makes the run at that place the current one, with `count` words for the caller to write.
  void open_run(std::size_t place, std::size_t count) const {
    if (place + state_words + count > memory_.size()) throw type_error("the block is too small");
    head().run = static_cast<std::uint32_t>(place);
    head().next = head().run + state_words;
    head().end = head().next + static_cast<std::uint32_t>(count);
  }

 private:
  [[nodiscard]] std::uint64_t first_word() const { return std::uint64_t{head().run} + state_words; }

  std::span<std::uint64_t> memory_;
};

}  // namespace seedlot::node
