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

  /// Gives the values of one round's engine: first those drawn ahead, then the engine's own.
  /// Only one may be in use at a time.
  class round_source {
   public:
    using result_type = std::uint64_t;

    round_source(openings& owner, std::size_t place) : owner_(owner), next_(place) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }

    result_type operator()() {
      const std::size_t at = std::exchange(next_, next_ + rounds);
      if (at < owner_.drawn_) [[likely]] {
        return owner_.words_[at];
      }
      if (at < owner_.drawn_ + rounds) owner_.go_on(at - owner_.drawn_);
      return owner_.engine_();
    }

   private:
    openings& owner_;
    std::size_t next_;
  };

  /// Draws `depth` words, at most `slots::max_reels`, for each round from `first`.
  void draw(const runner::plan& plan, std::uint64_t first, std::size_t depth);

 private:
  /// Sets `engine_` to where the words drawn ahead for that round end.
  void go_on(std::size_t place);

  runner::plan plan_;
  std::size_t drawn_ = 0;
  sim::xoshiro256ss engine_;
  std::array<std::uint64_t, slots::max_reels * rounds> words_;  // Round i's word k: k * rounds + i.
};

}  // namespace seedlot::slots_sim::detail
