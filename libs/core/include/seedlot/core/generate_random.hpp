#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include <seedlot/core/detail/attributes.hpp>
#include <seedlot/core/detail/cheap_map.hpp>
#include <seedlot/core/detail/conversions.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/engine.hpp>

namespace seedlot {

/// What bulk fills ask of a distribution.
///
/// `map_words(words, out)` writes the draws that those words give and returns how many there are:
/// fewer than the words only if it rejects some. A vector-valued distribution also has
/// `value_type`, `words_per_draw()` and `values_per_draw()`, and writes its draws one after
/// another. One that gains from a table has `for_fill(draws)`, which returns the mapper to use for
/// that many, and one that engines can apply themselves has `as_cheap()`.
template <class Distribution>
concept mapper = requires {
  &Distribution::map_words;
};

namespace detail {

template <class Mapper>
concept is_vector_valued = requires(const Mapper& law) {
  law.values_per_draw();
};

template <class Mapper>
struct mapped {
  using type = typename Mapper::result_type;
};
template <is_vector_valued Mapper>
struct mapped<Mapper> {
  using type = typename Mapper::value_type;
};
template <class Mapper>
using mapped_type = typename mapped<Mapper>::type;

template <class Range>
using element_of =
    typename std::iterator_traits<decltype(std::begin(std::declval<Range&>()))>::value_type;

template <class Range>
constexpr std::size_t size_of(Range& range) {
  return static_cast<std::size_t>(std::distance(std::begin(range), std::end(range)));
}

struct draw_shape {
  std::size_t words = 1;
  std::size_t values = 1;
};

template <class Mapper>
constexpr draw_shape shape_of(const Mapper& law) {
  if constexpr (is_vector_valued<Mapper>) {
    return {law.words_per_draw(), law.values_per_draw()};
  } else {
    return {};
  }
}

/// How many draws fill `size` values.
template <class Mapper>
std::size_t draws_in(std::size_t size, const Mapper& law) {
  const std::size_t values = shape_of(law).values;
  require(size % values == 0, "generate_random: the range must hold a whole number of vectors");
  return size / values;
}

template <class Mapper>
decltype(auto) prepared_for(std::size_t draws, const Mapper& law) {
  if constexpr (requires { law.for_fill(draws); }) {
    return law.for_fill(draws);
  } else {
    return law;
  }
}

/// Under 32 KiB of stack, and a whole number of the runs in which the xoshiro engines fill.
inline constexpr std::size_t block_words = 3968;

/// No engine fuses a shorter fill.
inline constexpr std::size_t least_fused = 112;

/// Fewer values than this are drawn one by one.
template <class Distribution>
inline constexpr std::size_t least_bulk = 8;
template <class Distribution>
requires Distribution::draws_inline inline constexpr std::size_t least_bulk<Distribution> = 64;

template <class Engine, class Draw>
SEEDLOT_INLINE constexpr void draw_each(auto& range, Engine& source, const Draw& draw) {
  using element = element_of<decltype(range)>;
  // The compiler must assume that the range overlaps the engine and the parameters, but not copies.
  if constexpr (requires { source.state(); } && std::is_trivially_copy_assignable_v<Engine>) {
    if (size_of(range) >= 4) {
      constexpr bool is_light = std::is_trivially_copyable_v<Draw> && sizeof(Draw) <= 32;
      std::conditional_t<is_light, Draw, const Draw&> own_draw = draw;
      Engine copy = source;
      for (auto&& each : range) each = as_element<element>(own_draw(copy));
      source = copy;
      return;
    }
  }
  for (auto&& each : range) each = as_element<element>(draw(source));
}

/// Maps the next `words` words, in the engine's loop or else a block at a time, and returns the
/// number of draws they gave.
template <class Value, class Mapper>
std::size_t map_stream(engine auto& source, std::size_t words, const Mapper& law, Value* out) {
  const draw_shape shape = shape_of(law);
  std::uint64_t on_stack[block_words];
  std::vector<std::uint64_t> on_heap(shape.words > block_words ? shape.words : 0);
  const std::span<std::uint64_t> block =
      on_heap.empty() ? std::span(on_stack).first(block_words - block_words % shape.words)
                      : std::span(on_heap);
  std::size_t draws = 0;
  while (words != 0) {
    if constexpr (requires { law.as_cheap(); }) {
      if (words >= least_fused) {
        const std::size_t fused =
            fill_fused(source, law.as_cheap(), words, out + draws * shape.values);
        draws += fused;
        words -= fused;
        if (words == 0) break;
      }
    }
    const auto next = block.first(words < block.size() ? words : block.size());
    fill_words(source, next);
    draws += law.map_words(next, out + draws * shape.values);
    words -= next.size();
  }
  return draws;
}

/// Asks for no more words than the missing draws must take, so the engine is never overdrawn.
template <class Value, class Mapper>
void map_until_full(Value* out, std::size_t draws, engine auto& source, const Mapper& law) {
  const draw_shape shape = shape_of(law);
  for (std::size_t done = 0; done < draws;) {
    done += map_stream(source, (draws - done) * shape.words, law, out + done * shape.values);
  }
}

template <class Range, class Value>
concept array_of = requires(Range& range) {
  { std::data(range) } -> std::same_as<Value*>;
  std::size(range);
};

/// Fills a range of any kind through `fill_array(span<Value>)`, in pieces of whole draws.
template <class Value, class Range>
void fill_in_pieces(Range& range, std::size_t size, std::size_t values_per_draw, auto fill_array) {
  const std::size_t most = (block_words + values_per_draw - 1) / values_per_draw * values_per_draw;
  // Not a vector, which packs bools, nor a unique_ptr, whose header is slow to compile.
  const struct owner {
    Value* values;
    ~owner() { delete[] values; }
  } buffer{new Value[size < most ? size : most]};
  auto place = std::begin(range);
  for (std::size_t left = size; left != 0;) {
    const std::span<Value> piece{buffer.values, left < most ? left : most};
    fill_array(piece);
    for (const Value& each : piece) *place++ = as_element<element_of<Range>>(each);
    left -= piece.size();
  }
}

/// Apart from its caller, so that short fills do not pay for its stack.
template <class Range, class Mapper>
SEEDLOT_NOINLINE void fill_in_bulk(Range& range, engine auto& source, const Mapper& distribution) {
  using value = mapped_type<Mapper>;
  const std::size_t size = size_of(range);
  const std::size_t draws = draws_in(size, distribution);
  const auto& law = prepared_for(draws, distribution);
  if constexpr (array_of<Range, value>) {
    map_until_full(std::data(range), draws, source, law);
  } else {
    const std::size_t values = shape_of(law).values;
    fill_in_pieces<value>(range, size, values, [&](std::span<value> piece) {
      map_until_full(piece.data(), piece.size() / values, source, law);
    });
  }
}

}  // namespace detail

/// Fills a range of 64-bit integers with words, or one of 32-bit integers with the outputs of a
/// 32-bit engine. The values and the engine's position are those of a loop of single draws.
template <class Range, engine Engine>
void generate_random(Range&& range, Engine&& source) {
  using value = std::remove_cvref_t<decltype(*std::begin(range))>;
  static_assert(
      std::is_unsigned_v<value> &&
          (sizeof(value) == 8 || (sizeof(value) == 4 && detail::half_word_engine<Engine>)),
      "raw words need a range of std::uint64_t; pass a distribution for other types");
  if constexpr (detail::array_of<Range, std::uint64_t>) {
    fill_words(source, {std::data(range), std::size(range)});
  } else if constexpr (sizeof(value) == 8) {
    detail::fill_in_pieces<std::uint64_t>(range, detail::size_of(range), 1,
                                          [&](auto piece) { fill_words(source, piece); });
  } else {
    for (value& output : range) output = static_cast<value>(source());
  }
}

/// Fills a range with draws. The values and the engine's position are those of a loop of single
/// draws. Vector-valued draws lie one after another; the range must hold a whole number of them.
/// Elements that could not hold a value exactly are refused.
template <class Range, engine Engine, mapper Distribution>
SEEDLOT_INLINE inline void generate_random(Range&& range, Engine&& source,
                                           const Distribution& distribution) {
  detail::check_elements<detail::element_of<Range>, detail::mapped_type<Distribution>>(
      distribution);
  if constexpr (!detail::is_vector_valued<Distribution>) {
    if (detail::size_of(range) < detail::least_bulk<Distribution>) {
      return detail::draw_each(range, source, distribution);
    }
  }
  detail::fill_in_bulk(range, source, distribution);
}

/// The same for another library's distribution, such as the standard's, by a loop of single draws.
template <class Range, engine Engine, std::invocable<Engine&> Distribution>
requires(!mapper<std::remove_cvref_t<Distribution>>) void generate_random(
    Range&& range, Engine&& source, Distribution&& distribution) {
  using element = detail::element_of<Range>;
  detail::check_elements<element, decltype(distribution(source))>(distribution);
  for (auto&& each : range) each = detail::as_element<element>(distribution(source));
}

}  // namespace seedlot
