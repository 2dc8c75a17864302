// The distributions whose single draws are inline in their headers: their fills and rare cases.

#include <maths/exactly.hpp>
#include <seedlot/core/bernoulli_distribution.hpp>
#include <seedlot/core/detail/alias_table.hpp>
#include <seedlot/core/exponential_distribution.hpp>
#include <seedlot/core/normal_distribution.hpp>
#include <seedlot/core/uniform_int_distribution.hpp>
#include <seedlot/core/uniform_real_distribution.hpp>
#include <seedlot/core/unit_float_pairs.hpp>
#include <ziggurat/tables.hpp>

#define SEEDLOT_KERNEL_NAMESPACE seedlot::detail
#define SEEDLOT_KERNELS <inline_draws/kernels.inl>
#include <simd/each_target.hpp>

namespace seedlot::detail {

std::size_t bounded_values(word_span words, std::uint64_t first, std::uint64_t count,
                           integer_output out) {
  return SEEDLOT_DISPATCH(bounded_values(words, first, count, out));
}

std::size_t alias_table::outcomes(word_span words, integer_output out) const {
  return SEEDLOT_DISPATCH(alias_outcomes(*this, words, out));
}

double uniform_law::careful_value(double a, double b, std::uint64_t word) noexcept {
  double x = 0;
  exactly([&] { N_SCALAR::uniform_values(a, b, {&word, 1}, &x); });
  return x;
}

void uniform_law::values(word_span words, double* out) const {
  const auto fill = [&] { SEEDLOT_DISPATCH(uniform_values(a, b, words, out)); };
  overflow_free ? fill() : exactly(fill);
}

double normal_law::careful_value(double mean, double stddev, std::uint64_t word) noexcept {
  return exactly([&] { return N_SCALAR::normal_value(mean, stddev, word); });
}

void normal_law::values(word_span words, double* out) const {
  if (overflow_free) return SEEDLOT_DISPATCH(normal_values(mean, stddev, words, out));
  for (const std::uint64_t word : words) *out++ = careful_value(mean, stddev, word);
}

double exponential_law::careful_value(double rate, std::uint64_t word) noexcept {
  return exactly([&] { return N_SCALAR::exponential_value(rate, word); });
}

void exponential_law::values(word_span words, double* out) const {
  if (overflow_free) return SEEDLOT_DISPATCH(exponential_values(mean, words, out));
  for (const std::uint64_t word : words) *out++ = careful_value(rate, word);
}

float round_to_float(double x, double low, double high) noexcept {
  return exactly([&] { return static_cast<float>(N_SCALAR::bring_within(x, low, high)); });
}

void round_to_floats(std::span<const double> values, double low, double high, float* out) {
  exactly([&] { SEEDLOT_DISPATCH(round_to_floats(values, low, high, out)); });
}

namespace {
void flip_coins(word_span words, std::uint64_t true_units, bool* out) {
  SEEDLOT_DISPATCH(coin_flips(words, true_units, out));
}
void split_into_floats(word_span words, float* out) { SEEDLOT_DISPATCH(float_pairs(words, out)); }
}  // namespace

}  // namespace seedlot::detail

std::size_t seedlot::bernoulli_distribution::map_words(detail::word_span words, bool* out) const {
  detail::flip_coins(words, true_units_, out);
  return words.size();
}

std::size_t seedlot::unit_float_pairs::map_words(detail::word_span words, float* out) const {
  detail::split_into_floats(words, out);
  return words.size();
}
