#include <cfloat>

#include <catalog/lists.hpp>
#include <seedlot/core/continuous.hpp>

namespace seedlot::catalog {
namespace {

/// Builds a distribution from its first `Count` arguments, which are real numbers.
template <template <class> class Distribution, std::size_t Count = 2>
distribution from_reals(const arguments& given) {
  return [&]<std::size_t... Index>(std::index_sequence<Index...> /*each*/) {
    return erase(Distribution<double>(given.real(Index)...));
  }
  (std::make_index_sequence<Count>{});
}

template <template <class> class Distribution>
distribution from_bounds_and_weights(const arguments& given) {
  return erase(Distribution<double>(given.reals(0), given.reals(1)));
}

}  // namespace

std::vector<entry> continuous_entries() {
  const std::vector<parameter> placed{{"LOCATION", kind::real, 0}, {"SCALE", kind::real, 1}};
  const std::vector<parameter> shaped{{"SHAPE"}, {"SCALE", kind::real, 1}};
  const std::vector<parameter> pieces{{"BOUND", kind::reals}, {"WEIGHT", kind::reals}};
  const std::vector<double> some_bounds{-1, 0, 0.5, 2, 10};
  return {
      {"lognormal",
       "e to the power of a normal value with the mean M and the deviation S",
       {{"M", kind::real, 0}, {"S", kind::real, 1}},
       {0.5, 0.75},
       from_reals<lognormal_distribution>},
      {"gamma",
       "the gamma distribution with the mean SHAPE * SCALE",
       shaped,
       {2.5, 1.5},
       from_reals<gamma_distribution>},
      {"beta",
       "the beta distribution with the mean A / (A + B)",
       {{"A"}, {"B"}},
       {0.75, 3.5},
       from_reals<beta_distribution>},
      {"chi-squared",
       "the chi-squared distribution",
       {{"DEGREES"}},
       {5.0},
       from_reals<chi_squared_distribution, 1>},
      {"student-t",
       "Student's t distribution",
       {{"DEGREES"}},
       {5.0},
       from_reals<student_t_distribution, 1>},
      {"fisher-f",
       "Fisher's F distribution, with M degrees of freedom over N",
       {{"M"}, {"N"}},
       {5.0, 12.0},
       from_reals<fisher_f_distribution>},
      {"cauchy", "the Cauchy distribution", placed, {1.5, 3.0}, from_reals<cauchy_distribution>},
      {"laplace",
       "the Laplace (double exponential) distribution",
       placed,
       {1.5, 3.0},
       from_reals<laplace_distribution>},
      {"logistic",
       "the logistic distribution",
       placed,
       {1.5, 3.0},
       from_reals<logistic_distribution>},
      {"extreme-value",
       "Gumbel's distribution of maxima",
       placed,
       {1.5, 3.0},
       from_reals<extreme_value_distribution>},
      {"weibull", "the Weibull distribution", shaped, {1.5, 3.0}, from_reals<weibull_distribution>},
      {"pareto",
       "above x with the probability (SCALE / x)^SHAPE",
       shaped,
       {2.5, 3.0},
       from_reals<pareto_distribution>},
      {"triangular",
       "the triangular distribution",
       {{"LO"}, {"MODE"}, {"HI"}},
       {1.0, 2.5, 7.0},
       from_reals<triangular_distribution, 3>},
      {"truncated-normal",
       "a normal value, given that it is from LO to HI; -1e308 is no bound",
       {{"MEAN"}, {"SD"}, {"LO"}, {"HI", kind::real, DBL_MAX}},
       {1.5, 3.0, 2.0, 9.0},
       from_reals<truncated_normal_distribution, 4>},
      {"piecewise-constant",
       "uniform between bounds, with a weight for each interval",
       pieces,
       {some_bounds, std::vector<double>{1, 0, 3, 2.5}},
       from_bounds_and_weights<piecewise_constant_distribution>},
      {"piecewise-linear",
       "a density of straight lines, with a weight at each bound",
       pieces,
       {some_bounds, std::vector<double>{0, 1, 3, 2.5, 0.25}},
       from_bounds_and_weights<piecewise_linear_distribution>},
  };
}

}  // namespace seedlot::catalog
