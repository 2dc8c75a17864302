#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace seedlot::testing {

/// Gives the listed words, to force a rare branch and count the draws. Throws past the last one.
class scripted_engine {
 public:
  using result_type = std::uint64_t;

  scripted_engine(std::initializer_list<std::uint64_t> words) : words_(words) {}
  explicit scripted_engine(std::vector<std::uint64_t> words) : words_(std::move(words)) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }
  result_type operator()() { return words_.at(taken_++); }
  [[nodiscard]] std::size_t taken() const { return taken_; }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t taken_ = 0;
};

}  // namespace seedlot::testing
