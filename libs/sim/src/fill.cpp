// Every engine's bulk fill.

#include <jump_table.hpp>
#include <seedlot/core/unit_float_pairs.hpp>
#include <seedlot/sim/engines.hpp>

#define SEEDLOT_KERNEL_NAMESPACE seedlot::sim::kernels
#define SEEDLOT_KERNELS <engine_kernels.inl>

namespace SEEDLOT_KERNEL_NAMESPACE {
using detail::affine;
using detail::jump_table;
using detail::jump_table_for;
using detail::scrambler;
using detail::xoshiro_state;
}  // namespace SEEDLOT_KERNEL_NAMESPACE

#include <simd/each_target.hpp>

namespace seedlot::sim {

using namespace kernels;

namespace {

/// Moves the engine past the words that a kernel made, and makes the rest.
template <class Engine>
Engine finish_fill(Engine source, std::span<std::uint64_t> out, std::size_t made) {
  source.discard(std::uint64_t{made} * (seedlot::detail::half_word_engine<Engine> ? 2 : 1));
  detail::fill_by_steps(source, out.subspan(made));
  return source;
}

}  // namespace

void detail::fill_xoshiro(scrambler kind, xoshiro_state& state, std::span<std::uint64_t> out) {
  if (kind == scrambler::star_star) {
    SEEDLOT_DISPATCH(fill_xoshiro<scrambler::star_star>(state, out));
  } else {
    SEEDLOT_DISPATCH(fill_xoshiro<scrambler::plus_plus>(state, out));
  }
}

std::size_t detail::fuse_xoshiro(scrambler kind, xoshiro_state& state,
                                 const seedlot::detail::cheap_map& map, std::size_t words,
                                 void* out) {
  if (kind == scrambler::star_star) {
    return SEEDLOT_DISPATCH(fuse_xoshiro<scrambler::star_star>(state, map, words, out));
  }
  return SEEDLOT_DISPATCH(fuse_xoshiro<scrambler::plus_plus>(state, map, words, out));
}

splitmix64 fill_on_vectors(splitmix64 source, std::span<std::uint64_t> out) {
  return finish_fill(source, out, SEEDLOT_DISPATCH(fill_splitmix(source.counter_, out)));
}

mulberry32 fill_on_vectors(mulberry32 source, std::span<std::uint64_t> out) {
  return finish_fill(source, out, SEEDLOT_DISPATCH(fill_mulberry(source.counter_, out)));
}

pcg32 fill_on_vectors(pcg32 source, std::span<std::uint64_t> out) {
  return finish_fill(source, out, SEEDLOT_DISPATCH(fill_pcg32(source.state_, source.step(), out)));
}

}  // namespace seedlot::sim
