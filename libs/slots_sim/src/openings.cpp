#include "openings.hpp"

#define SEEDLOT_KERNEL_NAMESPACE seedlot::slots_sim::kernels
#define SEEDLOT_KERNELS <openings.inl>

namespace SEEDLOT_KERNEL_NAMESPACE {
using sim::detail::scrambler;
}  // namespace SEEDLOT_KERNEL_NAMESPACE

#include <simd/each_target.hpp>

namespace seedlot::slots_sim::detail {

using namespace kernels;

void openings::draw(const runner::plan& plan, std::uint64_t first, std::size_t depth) {
  plan_ = {plan.seed, rounds, first, plan.seeding};
  depth_ = depth;
  engine_place_ = rounds;
  SEEDLOT_DISPATCH(draw_openings(plan, first, depth, words_.data()));
}

void openings::refill(std::size_t place) noexcept {
  sim::xoshiro256ss source = engine_;
  if (std::exchange(engine_place_, place) != place) {
    source = runner::round_engine<sim::xoshiro256ss>(plan_, plan_.first + place);
    for (std::size_t word = 0; word < depth_; ++word) source();
  }
  for (std::size_t at = place; at < words_.size(); at += rounds) words_[at] = source();
  engine_ = source;
}

}  // namespace seedlot::slots_sim::detail
