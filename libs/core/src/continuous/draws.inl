// One draw and many draws behind one call, `draws(formula, sources...)`, so that a distribution is
// written once. The formula takes a value from each source. The first source gets the draw's word,
// and source i after it gets side word i.

struct one_draw {
  template <class Formula, class... Sources>
  HWY_INLINE double operator()(Formula formula, Sources... sources) const {
    return apply(std::index_sequence_for<Sources...>{}, formula, sources...);
  }

  template <std::size_t... Index, class Formula, class... Sources>
  [[nodiscard]] HWY_INLINE double apply(std::index_sequence<Index...> /*each*/, Formula formula,
                                        Sources... sources) const {
    return formula(
        (sources.wanted ? sources.one(Index == 0 ? word : side_word(word, Index)) : 0.0)...);
  }

  std::uint64_t word;
};

/// So many draws pass through each stage at a time, which keeps them in the first cache.
constexpr std::size_t chunk_size = 512;

HWY_NOINLINE void side_words(word_span in, std::uint64_t index, std::uint64_t* out) {
  map_each(in, out, [index](auto word) HWY_ATTR { return side_word(word, index); });
}

/// Fills a whole number of bundles.
template <class Source>
SEEDLOT_LANE void draw_part(Source source, std::size_t index, word_span in, double* out) {
  const std::size_t padded = (in.size() + bundle_size - 1) / bundle_size * bundle_size;
  if (!source.wanted) {
    for (std::size_t i = 0; i < padded; i += lane_count) store(reals(0.0), out + i);
    return;
  }
  alignas(64) std::uint64_t side[chunk_size];
  if (index != 0) side_words(in, index, side);
  source.many(index == 0 ? in : word_span{side, in.size()}, out);
  std::fill(out + in.size(), out + padded, 0.5);
}

/// Stores `formula` of the elements of the arrays, which hold a whole number of bundles.
template <class Formula, class... Arrays>
SEEDLOT_LANE void map_bundles(std::size_t count, double* out, Formula formula, Arrays... in) {
  double last[bundle_size];
  const std::size_t whole = count / bundle_size * bundle_size;
  for (std::size_t i = 0; i < count; i += bundle_size) {
    store(formula(load_bundle(in + i)...), i < whole ? out + i : last);
  }
  for (std::size_t i = whole; i < count; ++i) out[i] = last[i - whole];
}

struct many_draws {
  template <class Formula, class... Sources>
  HWY_INLINE void operator()(Formula formula, Sources... sources) const {
    apply(std::index_sequence_for<Sources...>{}, formula, sources...);
  }

  template <std::size_t... Index, class Formula, class... Sources>
  HWY_INLINE void apply(std::index_sequence<Index...> /*each*/, Formula formula,
                        Sources... sources) const {
    alignas(64) double parts[sizeof...(Sources)][chunk_size];
    for (std::size_t done = 0; done < in.size(); done += chunk_size) {
      const word_span chunk = in.subspan(done, std::min(chunk_size, in.size() - done));
      (draw_part(sources, Index, chunk, parts[Index]), ...);
      map_bundles(chunk.size(), out + done, formula, parts[Index]...);
    }
  }

  word_span in;
  double* out;
};

/// Marks a formula, which must be compiled for the target and into the loop that calls it.
#if defined(__GNUC__)
#define SEEDLOT_FORMULA HWY_ATTR __attribute__((always_inline))
#else
#define SEEDLOT_FORMULA HWY_ATTR
#endif
