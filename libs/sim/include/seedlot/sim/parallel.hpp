#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include <seedlot/core/generate_random.hpp>
#include <seedlot/core/threads.hpp>

namespace seedlot::sim {

namespace detail {

/// Starting a thread and finding its place in the stream cost as much as 2^17 words.
inline unsigned threads_for(std::uint64_t words, unsigned threads) {
  return seedlot::detail::team_size(threads, words >> 17);
}

/// Shares the words of `draws` draws among threads, which call `make(engine, words, out)` and
/// return how many draws that gave. Rejections leave gaps, which are closed before going on.
template <class Value, class Engine, class Make>
void fill_in_parallel(Value* out, std::size_t draws, seedlot::detail::draw_shape shape,
                      Engine& source, unsigned threads, Make make) {
  constexpr std::uint64_t outputs_per_word = seedlot::detail::half_word_engine<Engine> ? 2 : 1;
  while (draws != 0) {
    const unsigned count = threads_for(std::uint64_t{draws} * shape.words, threads);
    const std::size_t share = draws / count;
    std::vector<std::size_t> made(count);
    const Engine start = source;
    seedlot::detail::run_team(count, [&](std::size_t i) {
      const bool last = i + 1 == count;
      Engine own = start;
      own.discard(std::uint64_t{i} * share * shape.words * outputs_per_word);
      made[i] = make(own, (last ? draws - i * share : share) * shape.words,
                     out + i * share * shape.values);
      if (last) source = own;
    });

    const Value* part = out;
    for (const std::size_t kept : made) {
      if (part != out) std::memmove(out, part, kept * shape.values * sizeof(Value));
      part += share * shape.values;
      out += kept * shape.values;
      draws -= kept;
    }
  }
}

}  // namespace detail

/// `generate_random` into an array on up to `threads` threads (0 is one for each processor), with
/// the same values and the same final position. Throws if `threads` exceeds `max_threads`.
template <class Range, engine Engine, mapper Distribution>
void generate_random_parallel(Range&& range, Engine&& source, const Distribution& distribution,
                              unsigned threads = 0) {
  namespace core = seedlot::detail;
  const std::size_t draws = core::draws_in(core::size_of(range), distribution);
  const core::draw_shape shape = core::shape_of(distribution);
  const bool alone = detail::threads_for(std::uint64_t{draws} * shape.words, threads) == 1;
  if constexpr (core::array_of<Range, core::mapped_type<Distribution>>) {
    if (!alone) {
      const auto& law = core::prepared_for(draws, distribution);
      return detail::fill_in_parallel(std::data(range), draws, shape, source, threads,
                                      [&](auto& own, std::size_t words, auto* out) {
                                        return core::map_stream(own, words, law, out);
                                      });
    }
  }
  generate_random(range, source, distribution);
}

/// The same for raw words.
template <engine Engine>
void generate_random_parallel(std::span<std::uint64_t> words, Engine&& source,
                              unsigned threads = 0) {
  if (detail::threads_for(words.size(), threads) == 1) return fill_words(source, words);
  detail::fill_in_parallel(words.data(), words.size(), {}, source, threads,
                           [](auto& own, std::size_t count, std::uint64_t* out) {
                             fill_words(own, {out, count});
                             return count;
                           });
}

}  // namespace seedlot::sim
