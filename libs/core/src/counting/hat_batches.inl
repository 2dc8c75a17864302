// Rejection under the hat, on vectors. Every word is tried against the box, those outside it
// against the bounds, and those rejected again with their next spare words, so each pass has full
// vectors.

constexpr std::size_t batch_size = 1024;

/// Numbers below `batch_size`. The last is repeated to fill a vector.
struct place_list {
  std::uint16_t places[batch_size + lane_count];
  std::size_t size = 0;
};

/// Lists `place_of(i)` for each i below `count` that is flagged in `test(the start of its vector)`.
/// The flags are gathered first, since a store whose address is known late holds up later loads.
template <class Test, class Place>
SEEDLOT_LANE void list_where(place_list& list, std::size_t count, Test test, Place place_of) {
  std::size_t size = 0;
  for (std::size_t first = 0; first < count; first += 64) {
    const std::size_t group = std::min<std::size_t>(64, count - first);
    std::uint64_t bits = 0;
    for (std::size_t k = 0; k < group; k += lane_count) {
      bits |= std::uint64_t{lane_bits(test(first + k))} << k;
    }
    for (bits &= ~0ULL >> (64 - group); bits != 0; bits &= bits - 1) {
      list.places[size++] = static_cast<std::uint16_t>(place_of(first + std::countr_zero(bits)));
    }
  }
  if (size != 0) std::fill_n(list.places + size, lane_count - 1, list.places[size - 1]);
  list.size = size;
}

/// The laws of a vector's lanes, and the lanes that use the hat at all.
template <class Real>
struct hat_lanes {
  count_hat<Real> hat;
  flags applies;
};

/// One try at each of `count` places, with the words `tries`. Writes an offset for each to
/// `values`, lists the places that are rejected, and adds those left in doubt to `doubtful`.
template <class Place, class Laws>
SEEDLOT_LANE void try_places(std::size_t count, Place place_of, const std::uint64_t* tries,
                             Laws laws_of, std::uint64_t* values, place_list& rejected,
                             place_list& doubtful) {
  place_list outside;
  list_where(
      outside, count,
      [&](std::size_t i) HWY_ATTR {
        auto&& laws = laws_of([&](std::size_t k) { return place_of(i + k); });
        words word = load(tries + i);
        store(point_of(laws.hat, word).whole_offset(), values + i);
        return negate(both(is_in_box(laws.hat, word), laws.applies));
      },
      [](std::size_t i) { return i; });

  const auto outside_place = [&](std::size_t i) { return place_of(outside.places[i]); };
  list_where(
      rejected, outside.size,
      [&](std::size_t i) HWY_ATTR {
        auto&& laws = laws_of([&](std::size_t k) { return outside_place(i + k); });
        words word = gather([&](std::size_t k) { return tries[outside.places[i + k]]; });
        auto known = judge(laws.hat, point_of(laws.hat, word), word);
        unsigned doubts =
            lane_bits(negate(both(either(known.accepted, known.rejected), laws.applies)));
        for (; HWY_UNLIKELY(doubts != 0); doubts &= doubts - 1) {
          const std::size_t at = i + std::countr_zero(doubts);
          if (at < outside.size) {
            doubtful.places[doubtful.size++] = static_cast<std::uint16_t>(outside_place(at));
          }
        }
        return both(known.rejected, laws.applies);
      },
      outside_place);
}

/// For up to `batch_size` words. `laws_of(the place of each lane)` gives `hat_lanes`, and
/// `whole(place)` is the offset where vectors leave a doubt.
template <class Laws, class Whole>
SEEDLOT_LANE void try_until_accepted(word_span in, std::uint64_t* out, Laws laws_of, Whole whole) {
  place_list lists[2];
  place_list doubtful;
  const std::size_t count = in.size() / lane_count * lane_count;
  try_places(
      count, [](std::size_t i) { return i; }, in.data(), laws_of, out, lists[0], doubtful);

  for (std::uint64_t pass = 0; lists[pass % 2].size != 0; ++pass) {
    const std::size_t size = lists[pass % 2].size;
    const std::uint16_t* const places = lists[pass % 2].places;
    std::uint64_t tries[batch_size];
    std::uint64_t values[batch_size];
    for (std::size_t i = 0; i < size; i += lane_count) {
      words first = gather([&](std::size_t k) { return in[places[i + k]]; });
      store(spare_words<words>{first + pass * spare_words<words>::step}.next(), tries + i);
    }
    try_places(
        size, [places](std::size_t i) -> std::size_t { return places[i]; }, tries, laws_of, values,
        lists[1 - pass % 2], doubtful);
    for (std::size_t i = 0; i < size; ++i) out[places[i]] = values[i];
  }
  for (std::size_t i = 0; i < doubtful.size; ++i)
    out[doubtful.places[i]] = whole(doubtful.places[i]);
  for (std::size_t i = count; i < in.size(); ++i) out[i] = whole(i);
}

/// Writes the values that `make(words, std::uint64_t*)` gives for each batch of words.
template <class Make>
SEEDLOT_LANE void in_batches(word_span in, integer_output output, Make make) {
  std::uint64_t values[batch_size];
  for (std::size_t done = 0; done < in.size(); done += batch_size) {
    const word_span batch = in.subspan(done, std::min(batch_size, in.size() - done));
    make(batch, values);
    output.visit([&]<class Narrow>(Narrow* out) HWY_ATTR {
      std::transform(values, values + batch.size(), out + done,
                     [](std::uint64_t value) { return static_cast<Narrow>(value); });
    });
  }
}

[[maybe_unused]] HWY_NOINLINE std::uint64_t rejection_offset(const count_rejection& law,
                                                             std::uint64_t word) {
  return accepted_offset(law.hat, law.cells, word);
}

void rejection_values(const count_sampler& sampler, word_span in, integer_output output) {
  hat_lanes<double> laws{sampler.rejection.hat, words(0) < words(1)};
  const std::uint64_t downward = sampler.downward;
  const std::uint64_t origin = sampler.origin - downward;
  in_batches(in, output, [&](word_span batch, std::uint64_t* out) HWY_ATTR {
    try_until_accepted(
        batch, out, [&](auto /*place_of*/) HWY_ATTR -> const auto& { return laws; },
        [&](std::size_t place)
            HWY_ATTR { return rejection_offset(sampler.rejection, batch[place]); });
    map_each({out, batch.size()}, out,
             [=](auto offset) HWY_ATTR { return (offset ^ downward) + origin; });
  });
}
