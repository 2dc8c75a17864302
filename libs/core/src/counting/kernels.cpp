// The counting distributions' draws, single and bulk.

#include <vector>

#include <counting/setup.hpp>
#include <seedlot/core/detail/ziggurat.hpp>
#include <seedlot/core/geometric_distribution.hpp>
#include <seedlot/core/negative_binomial_distribution.hpp>
#include <seedlot/core/zipf_distribution.hpp>
#include <ziggurat/tables.hpp>

#define SEEDLOT_KERNEL_NAMESPACE seedlot::detail
#define SEEDLOT_KERNELS <counting/kernels.inl>
#include <simd/each_target.hpp>

namespace seedlot::detail {

void set_hat(count_hat<double>& hat, double fraction, double variance, double a, double b) {
  hat = N_SCALAR::hat_for(fraction, variance, a, b);
}

double portable_log(double x) { return N_SCALAR::log(x); }
double portable_log1p(double x) { return N_SCALAR::log1p(x); }
double portable_exp(double x) { return N_SCALAR::exp(x); }
double portable_expm1(double x) { return N_SCALAR::expm1(x); }

double total_mass(const count_walk& walk) {
  double total = 0;
  N_SCALAR::each_running_sum(walk, [&](std::uint64_t /*steps*/, double sum) { total = sum; });
  return total;
}

std::uint64_t count_sampler::value(std::uint64_t word) const {
  return at(inverts ? N_SCALAR::inverted_offset(inversion, word)
                    : N_SCALAR::rejection_offset(rejection, word));
}

count_table count_sampler::table_for(std::size_t draws) const {
  if (!inverts || draws < 16 + inversion.sides[1].steps / 2) return {};
  return N_SCALAR::table_of(*this, std::min(static_cast<unsigned>(std::bit_width(draws)), 12U));
}

void count_sampler::values(word_span words, integer_output out, const count_table& table) const {
  if (!inverts) return SEEDLOT_DISPATCH(rejection_values(*this, words, out));
  out.visit([&]<class Narrow>(Narrow* next) {
    if (!table.guide.empty()) return N_SCALAR::look_up(*this, table, words, next);
    for (const std::uint64_t word : words) *next++ = static_cast<Narrow>(value(word));
  });
}

std::uint64_t negative_binomial_law::value(std::uint64_t word) const {
  if (!means) return narrow.value(word);
  const double mean = N_SCALAR::min(means->value(word), real_count(greatest));
  return std::min(whole_part(mean) + N_SCALAR::poisson_offset(mean, N_SCALAR::count_word(word)),
                  greatest);
}

count_table negative_binomial_law::table_for(std::size_t draws) const {
  return means ? count_table{} : narrow.table_for(draws);
}

void negative_binomial_law::values(word_span words, integer_output out,
                                   const count_table& table) const {
  means ? SEEDLOT_DISPATCH(mixture_values(*this, words, out)) : narrow.values(words, out, table);
}

std::uint64_t geometric_law::value(std::uint64_t word) const {
  return N_SCALAR::geometric_value(*this, word);
}

void geometric_law::values(word_span words, integer_output out) const {
  SEEDLOT_DISPATCH(geometric_values(*this, words, out));
}

std::uint64_t zipf_law::value(std::uint64_t word) const {
  return N_SCALAR::zipf_value(*this, word);
}

void zipf_law::values(word_span words, integer_output out) const {
  SEEDLOT_DISPATCH(zipf_values(*this, words, out));
}

}  // namespace seedlot::detail
