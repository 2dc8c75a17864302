#include "openings.hpp"

#define SEEDLOT_KERNEL_NAMESPACE seedlot::slots_sim::kernels
#define SEEDLOT_KERNELS <openings.inl>

namespace SEEDLOT_KERNEL_NAMESPACE {
using sim::detail::scrambler;
}  // namespace SEEDLOT_KERNEL_NAMESPACE

#include <vector/each_target.hpp>

namespace seedlot::slots_sim::detail {

using namespace kernels;

void openings::draw(const runner::plan& plan, std::uint64_t first, std::size_t depth) {
  plan_ = {plan.seed, rounds, first, plan.seeding};
  drawn_ = depth * rounds;
  SEEDLOT_DISPATCH(draw_openings(plan, first, depth, words_.data()));
}

void openings::go_on(std::size_t place) {
  engine_ = runner::round_engine<sim::xoshiro256ss>(plan_, plan_.first + place);
  engine_.discard(drawn_ / rounds);
}

}  // namespace seedlot::slots_sim::detail
