// Weighted picks from an alias table.

template <class Narrow>
std::size_t keep_outcomes(const alias_table& table, word_span in, Narrow* out) {
  std::size_t made = 0;
  for (const std::uint64_t word : in) {
    const std::uint64_t outcome = table.outcome_of(word);
    out[made] = static_cast<Narrow>(outcome);
    made += outcome != table.size() ? 1 : 0;
  }
  return made;
}

/// `alias_table::outcome_of` on whole vectors. False if a word is rejected.
template <class Narrow>
bool try_outcomes(const alias_table& table, word_span in, Narrow* out) {
  const std::uint64_t* const columns = table.columns().data();
  const std::uint64_t bits = table.column_bits();
  const words mask = table.columns().size() - 1;
  const words rejection = table.size();
  flags rejected{};
#pragma GCC unroll 2
  for (std::size_t i = 0, end = in.size(); i < end; i += lane_count) {
    const words word = load(&in[i]);
    const words column =
        gather([&](std::size_t k) HWY_ATTR { return columns[in[i + k] >> (64 - bits)]; });
    const words outcome = select((shift_left(word, bits) | mask) < column,
                                 shift_right(word, 64 - bits), column & mask);
    rejected = either(rejected, outcome == rejection);
    store_narrow(outcome, out + i);
  }
  return !any(rejected);
}

std::size_t alias_outcomes(const alias_table& table, word_span in, integer_output output) {
  return output.visit([&](auto* out) HWY_ATTR {
    std::size_t done = lane_count > 1 ? in.size() / lane_count * lane_count : 0;
    if (!try_outcomes(table, in.first(done), out)) done = 0;
    return done + keep_outcomes(table, in.subspan(done), out + done);
  });
}
