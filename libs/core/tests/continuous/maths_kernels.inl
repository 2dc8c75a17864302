#include <maths/log_exp.inl>

template <class Real>
SEEDLOT_LANE Real evaluate(function which, Real x) {
  if (which == function::log) return log(x);
  if (which == function::log_wide) return log_wide(x);
  if (which == function::log1p) return log1p(x);
  if (which == function::exp) return exp(x);
  if (which == function::exp_wide) return exp_wide(x);
  return which == function::expm1 ? expm1(x) : tan_pi(x);
}

/// In place, on a whole number of vectors.
void evaluate_each(function which, std::span<double> values) {
  for (std::size_t i = 0; i < values.size(); i += lane_count) {
    store(evaluate(which, load(&values[i])), &values[i]);
  }
}
