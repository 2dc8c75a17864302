// The continuous and the vector-valued distributions, and the cost of making one for one draw.

#include <absl/random/beta_distribution.h>

#include <algorithm>
#include <boost/random/beta_distribution.hpp>
#include <boost/random/cauchy_distribution.hpp>
#include <boost/random/chi_squared_distribution.hpp>
#include <boost/random/extreme_value_distribution.hpp>
#include <boost/random/fisher_f_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/laplace_distribution.hpp>
#include <boost/random/lognormal_distribution.hpp>
#include <boost/random/piecewise_constant_distribution.hpp>
#include <boost/random/piecewise_linear_distribution.hpp>
#include <boost/random/student_t_distribution.hpp>
#include <boost/random/triangle_distribution.hpp>
#include <boost/random/uniform_on_sphere.hpp>
#include <boost/random/weibull_distribution.hpp>
#include <numeric>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include <seedlot/bench/comparison.hpp>
#include <seedlot/bench/mkl.hpp>

namespace seedlot::bench {
namespace {

namespace boost_random = boost::random;

/// A parameter that the compiler cannot fold into the loop, as a program's would be.
double unknown(double number) {
  const volatile double stored = number;
  return stored;
}

/// One row for a distribution that is kept, and one for a new distribution for each draw.
template <class... Numbers>
class rows {
 public:
  explicit rows(const std::string& name, Numbers... numbers) : parameters_(numbers...) {
    ((work_ += fmt::format("{}{}", work_.empty() ? name + "(" : ", ", numbers)), ...);
    work_ += ")";
  }

  template <template <class> class Distribution>
  rows& ours() {
    add_seedlot(work_, std::make_from_tuple<Distribution<double>>(parameters_));
    add_fresh<Distribution<double>>("single", sim::rng{1});
    return *this;
  }
  template <template <class> class Distribution>
  rows& peer(const char* name) {
    add_loop(work_, name, std::make_from_tuple<Distribution<double>>(parameters_));
    add_fresh<Distribution<double>>(name, plain_xoshiro{});
    return *this;
  }
  template <template <class> class Ours, template <class> class Standard,
            template <class> class Boost>
  rows& all() {
    return ours<Ours>().template peer<Standard>("libstdc++").template peer<Boost>("Boost");
  }

 private:
  template <class Distribution, class Engine>
  void add_fresh(const char* name, Engine first) {
    const auto draw = [given = parameters_](Engine& source) {
      return std::apply([&](auto... each) { return Distribution(unknown(each)...)(source); },
                        given);
    };
    add_loop("new " + work_, name, draw, first);
  }

  std::string work_;
  std::tuple<Numbers...> parameters_;
};

constexpr double gamma_shapes[] = {0.05, 0.5, 1, 1.2, 2.5, 100};
constexpr std::pair<double, double> beta_shapes[] = {{0.1, 0.1}, {0.5, 0.5}, {0.75, 3.5}, {2, 5}};
constexpr std::size_t normal_dimensions[] = {3, 10, 100};

void add_gamma_family() {
  for (const double shape : gamma_shapes) {
    rows{"gamma", shape}
        .all<gamma_distribution, std::gamma_distribution, boost_random::gamma_distribution>();
  }
  for (const auto& [a, b] : beta_shapes) {
    rows{"beta", a, b}
        .ours<beta_distribution>()
        .peer<boost_random::beta_distribution>("Boost")
        .peer<absl::beta_distribution>("Abseil");
  }
  rows{"chi-squared", 5.0}
      .all<chi_squared_distribution, std::chi_squared_distribution,
           boost_random::chi_squared_distribution>();
  rows{"student-t", 5.0}
      .all<student_t_distribution, std::student_t_distribution,
           boost_random::student_t_distribution>();
  rows{"fisher-f", 5.0, 12.0}
      .all<fisher_f_distribution, std::fisher_f_distribution,
           boost_random::fisher_f_distribution>();
}

void add_transforms() {
  rows{"lognormal", 0.5, 0.75}
      .all<lognormal_distribution, std::lognormal_distribution,
           boost_random::lognormal_distribution>();
  rows{"cauchy", 1.5, 3.0}
      .all<cauchy_distribution, std::cauchy_distribution, boost_random::cauchy_distribution>();
  rows{"extreme-value", 1.5, 3.0}
      .all<extreme_value_distribution, std::extreme_value_distribution,
           boost_random::extreme_value_distribution>();
  rows{"weibull", 1.5, 3.0}
      .all<weibull_distribution, std::weibull_distribution, boost_random::weibull_distribution>();
  rows{"laplace", 1.5, 3.0}.ours<laplace_distribution>().peer<boost_random::laplace_distribution>(
      "Boost");
  rows{"triangular", 1.0, 2.5, 7.0}
      .ours<triangular_distribution>()
      .peer<boost_random::triangle_distribution>("Boost");
  rows{"logistic", 1.5, 3.0}.ours<logistic_distribution>();
  rows{"pareto", 2.5, 3.0}.ours<pareto_distribution>();
  for (const auto& [low, high] : {std::pair{-2.0, 2.0}, {0.0, 1.0}, {8.0, 99.0}}) {
    rows{"truncated", 0.0, 1.0, low, high}.ours<truncated_normal_distribution>();
  }
  add_loop("words", "plain-xoshiro", [](plain_xoshiro& source) { return source(); });
}

template <template <class> class Ours, class Standard, class Boost>
void add_piecewise(const std::string& work) {
  std::vector<double> bounds(101);
  std::iota(bounds.begin(), bounds.end(), 0);
  std::vector<double> weights(101);
  sim::rng source{7};
  generate_random(weights, source, exponential_distribution{});
  add_seedlot(work, Ours<double>(bounds.begin(), bounds.end(), weights.begin()));
  add_loop(work, "libstdc++", Standard(bounds.begin(), bounds.end(), weights.begin()));
  add_loop(work, "Boost", Boost(bounds.begin(), bounds.end(), weights.begin()));
}

/// `draw(engine, span)` for each vector in turn.
template <class Engine, class Draw>
void add_vector_loop(const std::string& work, const char* contender, Engine first, std::size_t size,
                     Draw draw) {
  const auto fill = [=](std::span<double> out, Engine& source) mutable {
    for (std::size_t i = 0; i < out.size(); i += size) draw(source, out.subspan(i, size));
  };
  add<double>(work, contender, first, fill, size);
}

template <class Distribution>
void add_vector(const std::string& work, const Distribution& distribution) {
  add_seedlot(work, distribution);
  add_vector_loop(work, "single", sim::rng{1}, distribution.dimension(), distribution);
}

/// A first-order autoregression's covariance.
std::vector<double> fading_covariance(std::size_t n) {
  std::vector<double> covariance(n * n);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      covariance[i * n + j] = covariance[j * n + i] = std::pow(0.8, i - j);
    }
  }
  return covariance;
}

void add_vectors() {
  add_vector("dirichlet(0.5, 1, 4.5)", dirichlet_distribution{0.5, 1.0, 4.5});
  for (const std::size_t n : {2, 3, 10}) {
    const std::string work = fmt::format("sphere in {}", n);
    add_vector(work, uniform_on_sphere_distribution{n});
    add_vector_loop(work, "Boost", plain_xoshiro{}, n,
                    [sphere = boost_random::uniform_on_sphere<double>(static_cast<int>(n))](
                        plain_xoshiro& source, std::span<double> out) mutable {
                      const std::vector<double>& point = sphere(source);
                      std::copy(point.begin(), point.end(), out.begin());
                    });
  }
  for (const std::size_t n : normal_dimensions) {
    add_vector(fmt::format("normals in {}", n),
               multivariate_normal_distribution{std::vector<double>(n, 1), fading_covariance(n)});
  }
}

void add_mkl_peers() {
#if defined(SEEDLOT_HAS_MKL)
  const auto add = [](const std::string& work, auto function, int method, auto... parameters) {
    add_mkl<double>(work, [=](auto stream, auto count, auto* out) {
      return function(method, stream, count, out, parameters...);
    });
  };
  for (const double shape : gamma_shapes) {
    add(fmt::format("gamma({})", shape), vdRngGamma, VSL_RNG_METHOD_GAMMA_GNORM, shape, 0, 1);
  }
  for (const auto& [a, b] : beta_shapes) {
    add(fmt::format("beta({}, {})", a, b), vdRngBeta, VSL_RNG_METHOD_BETA_CJA, a, b, 0, 1);
  }
  add("chi-squared(5)", vdRngChiSquare, VSL_RNG_METHOD_CHISQUARE_CHI2GAMMA, 5);
  add("lognormal(0.5, 0.75)", vdRngLognormal, VSL_RNG_METHOD_LOGNORMAL_ICDF, 0.5, 0.75, 0, 1);
  add("cauchy(1.5, 3)", vdRngCauchy, VSL_RNG_METHOD_CAUCHY_ICDF, 1.5, 3);
  add("extreme-value(1.5, 3)", vdRngGumbel, VSL_RNG_METHOD_GUMBEL_ICDF, 1.5, 3);
  add("weibull(1.5, 3)", vdRngWeibull, VSL_RNG_METHOD_WEIBULL_ICDF, 1.5, 0, 3);
  add("laplace(1.5, 3)", vdRngLaplace, VSL_RNG_METHOD_LAPLACE_ICDF, 1.5, 3);
  for (const std::size_t n : normal_dimensions) {
    // MKL takes a triangular factor, and its time does not depend on the entries.
    const auto fill = [n, means = std::vector<double>(n, 1), factor = fading_covariance(n)](
                          auto stream, auto count, auto* out) {
      return vdRngGaussianMV(VSL_RNG_METHOD_GAUSSIANMV_ICDF, stream, count, out,
                             static_cast<MKL_INT>(n), VSL_MATRIX_STORAGE_FULL, means.data(),
                             factor.data());
    };
    add_mkl<double>(fmt::format("normals in {}", n), fill, n);
  }
#endif
}

}  // namespace

void add_benchmarks() {
  add_gamma_family();
  add_transforms();
  add_piecewise<piecewise_constant_distribution, std::piecewise_constant_distribution<>,
                boost_random::piecewise_constant_distribution<>>("100 constant pieces");
  add_piecewise<piecewise_linear_distribution, std::piecewise_linear_distribution<>,
                boost_random::piecewise_linear_distribution<>>("100 linear pieces");
  add_vectors();
  add_mkl_peers();
}

}  // namespace seedlot::bench
