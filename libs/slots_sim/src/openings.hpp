// Seeding an engine and taking its first few words is most of a round's work. For the default
// engine that is done for many rounds at once, a round to a vector lane.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <seedlot/runner/plan.hpp>
#include <seedlot/slots/rules.hpp>

namespace seedlot::slots_sim::detail {

/// The first words of consecutive rounds under xoshiro256**.
class openings {
 public:
  static constexpr std::size_t rounds = 128;

  /// Gives the values of one round's engine: first those drawn ahead, then more as it needs them.
  /// A round has one source, which is finished with before the next is used.
  class round_source {
   public:
    using result_type = std::uint64_t;

    round_source(openings& owner, std::size_t place)
        : owner_(owner), next_(place), end_(owner.depth_ * rounds) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }

    result_type operator()() {
      if (next_ >= end_) [[unlikely]] {
        next_ %= rounds;
        end_ = owner_.words_.size();
        owner_.refill(next_);
      }
      return owner_.words_[std::exchange(next_, next_ + rounds)];
    }

   private:
    openings& owner_;
    std::size_t next_;
    std::size_t end_;
  };

  /// Draws `depth` words, at most `slots::max_reels`, for each round from `first`.
  void draw(const runner::plan& plan, std::uint64_t first, std::size_t depth);

 private:
  /// Fills a round's whole column with its next words.
  void refill(std::size_t place) noexcept;

  runner::plan plan_;
  std::size_t depth_ = 0;
  sim::xoshiro256ss engine_;
  std::size_t engine_place_ = rounds;  // The round that `engine_` belongs to.
  std::array<std::uint64_t, slots::max_reels * rounds> words_;  // Round i's word k: k * rounds + i.
};

}  // namespace seedlot::slots_sim::detail
