// Fills by inversion. A table holds the very words at which a single draw's walk changes its
// answer.

constexpr std::uint64_t all_targets = std::uint64_t{1} << 53;

/// The least top 53 bits whose target, less `before`, reaches `sum`.
SEEDLOT_LANE std::uint64_t limit_of(double scale, double before, double sum) {
  const auto reaches = [&](std::uint64_t bits) { return to_real(bits) * scale - before >= sum; };
  std::uint64_t limit = whole_part(min((before + sum) / scale, 0x1p53));
  while (limit > 0 && reaches(limit - 1)) --limit;
  while (limit < all_targets && !reaches(limit)) ++limit;
  return limit;
}

[[maybe_unused]] std::vector<count_table::stretch> stretches_of(const count_sampler& sampler) {
  const count_inversion& law = sampler.inversion;
  std::vector<count_table::stretch> stretches;
  stretches.reserve(2 * static_cast<std::size_t>(law.sides[1].steps + 2));
  for (std::uint64_t upward = law.split > 0 ? 0 : 1; upward < 2; ++upward) {
    const double before = upward != 0 ? law.split : 0;
    each_running_sum(law.sides[upward], [&](std::uint64_t steps, double sum) HWY_ATTR {
      const auto offset =
          static_cast<std::int16_t>(sampler.at(steps ^ (upward - 1)) - sampler.origin);
      stretches.push_back({limit_of(law.scale, before, sum), offset, false});
    });
    stretches.push_back({upward != 0 ? all_targets : limit_of(law.scale, 0, law.split), 0, true});
  }
  return stretches;
}

[[maybe_unused]] count_table table_of(const count_sampler& sampler, unsigned guide_bits) {
  count_table table{stretches_of(sampler), {}, 64 - guide_bits};
  table.guide.resize(std::size_t{1} << guide_bits);
  auto next = table.guide.begin();
  auto search = count_table::unsettled;
  for (const count_table::stretch& stretch : table.stretches) {
    // The entries below the limit are settled, and the one that holds it starts its search here.
    const auto end = table.guide.begin() + static_cast<int>(stretch.limit >> (53 - guide_bits));
    if (next <= end) {
      std::fill(next, end, stretch.rejected ? search : stretch.offset);
      if (end == table.guide.end()) break;
      *end = search;
      next = end + 1;
    }
    ++search;
  }
  return table;
}

[[maybe_unused]] HWY_NOINLINE std::int16_t searched_offset(const count_table& table,
                                                           std::uint64_t word) {
  for (spare_words<std::uint64_t> spare{word};; word = spare.next()) {
    const std::int16_t entry = table.guide[static_cast<std::size_t>(word >> table.shift)];
    if (entry < count_table::unsettled) return entry;
    const count_table::stretch* stretch = &table.stretches[entry - count_table::unsettled];
    stretch += stretch->limit <= word >> 11 ? 1 : 0;  // mostly enough, and not a branch
    while (stretch->limit <= word >> 11) ++stretch;
    if (!stretch->rejected) return stretch->offset;
  }
}

template <class Narrow>
void look_up(const count_sampler& sampler, const count_table& table, word_span in, Narrow* out) {
  const std::int16_t* const guide = table.guide.data();
  const unsigned shift = table.shift;
  const std::uint64_t origin = sampler.origin;
#pragma GCC unroll 4
  for (std::size_t i = 0, end = in.size(); i < end; ++i) {
    std::int64_t offset = guide[in[i] >> shift];
    if (offset >= count_table::unsettled) [[unlikely]] {
      offset = searched_offset(table, in[i]);
    }
    out[i] = static_cast<Narrow>(origin + offset);
  }
}
