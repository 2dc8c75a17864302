// Uniform, normal and exponential doubles, and floats from doubles or from halves of words.

void uniform_values(double a, double b, word_span in, double* out) {
  const double greatest = predecessor(b);
  if (as_word(a) == 0 && b == 1) {
    map_each(in, out, [](auto word) HWY_ATTR { return unit_fraction(word); });
  } else if (is_finite(b - a)) {
    map_each(in, out, [=](auto word) HWY_ATTR { return scaled_fraction(word, a, b, greatest); });
  } else {
    map_each(in, out, [=](auto word) HWY_ATTR {
      const auto x = 2.0 * (a / 2 + (b / 2 - a / 2) * unit_fraction(word));
      return select(x < b, x, greatest);
    });
  }
}

SEEDLOT_LANE double normal_value(double mean, double stddev, std::uint64_t word) {
  const double z = standard_normal(word);
  const double x = mean + stddev * z;
  return is_finite(x) ? x : keep_finite(2 * (mean / 2 + stddev / 2 * z));
}

/// For parameters that are safe terms.
void normal_values(double mean, double stddev, word_span in, double* out) {
  map_and_mend(
      in, out,
      [=](words word, const std::uint64_t* from) HWY_ATTR {
        auto z = try_ziggurat(word, from, normal_ziggurat);
        return attempt{mean + stddev * z.value, z.done};
      },
      [=](std::uint64_t word) HWY_ATTR { return normal_value(mean, stddev, word); });
}

SEEDLOT_LANE double exponential_value(double rate, std::uint64_t word) {
  const double x = standard_exponential(word);
  return is_safe_term(rate) ? 1 / rate * x : keep_finite(x / rate);
}

/// For a rate that is a safe term.
void exponential_values(double mean, word_span in, double* out) {
  map_and_mend(
      in, out,
      [=](words word, const std::uint64_t* from) HWY_ATTR {
        auto x = try_ziggurat(word, from, exponential_ziggurat);
        return attempt{mean * x.value, x.done};
      },
      [=](std::uint64_t word) HWY_ATTR { return mean * standard_exponential(word); });
}

template <class Real>
SEEDLOT_LANE Real bring_within(Real x, double low, double high) {
  return select(x < low, low, select(x > high, high, x));
}

void round_to_floats(std::span<const double> in, double low, double high, float* out) {
  std::size_t i = 0;
  for (; i + lane_count <= in.size(); i += lane_count) {
    store_narrow(bring_within(load(&in[i]), low, high), out + i);
  }
  for (; i < in.size(); ++i) out[i] = static_cast<float>(bring_within(in[i], low, high));
}

void float_pairs(word_span in, float* out) {
  for (std::size_t i = put_vectors(in, float_pair_sink{{}, out}); i < in.size(); ++i) {
    std::copy_n(unit_float_pairs::pair_of(in[i]).data(), 2, out + 2 * i);
  }
}
