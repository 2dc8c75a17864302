// Engines, the basic distributions, weighted picks, shuffles, and the cost of setting them up.

#include <absl/random/discrete_distribution.h>
#include <absl/random/distributions.h>
#include <lfrng.h>

#include <algorithm>
#include <boost/random/discrete_distribution.hpp>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <pcg_random.hpp>
#include <random>

#include <seedlot/bench/comparison.hpp>
#include <seedlot/bench/mkl.hpp>

namespace seedlot::bench {
namespace {

using word_array = std::span<std::uint64_t>;
const auto one_word = [](auto& source) { return next_word(source); };

template <class Engine>
void add_engine(const std::string& work) {
  add<std::uint64_t>(work, "seedlot", Engine{1},
                     [](word_array out, Engine& source) { generate_random(out, source); });
  add_loop(work, "single", one_word, Engine{1});
}

void add_engines() {
  add_engine<sim::rng>("words");
  add_loop("words", "plain-xoshiro", one_word);
  add_loop("words", "libstdc++", one_word, std::mt19937_64{1});
  add_loop("words", "pcg-cpp", one_word, ::pcg64{1});
  add_engine<sim::xoshiro256pp>("xoshiro256pp");
  add_engine<sim::splitmix64>("splitmix64");
  add_engine<sim::mulberry32>("mulberry32");
  add_engine<sim::pcg32>("pcg32");
  add_loop("pcg32", "pcg-cpp", one_word, ::pcg32{1});
  add_engine<sim::pcg64>("pcg64");
  add_loop("pcg64", "pcg-cpp", one_word, ::pcg64{1});

  LfRng c_engine;
  lf_rng_seed(&c_engine, 1);
  add<std::uint64_t>("lfrng words", "single", c_engine, [](word_array out, LfRng& source) {
    for (std::uint64_t& word : out) lf_rng_next_u64(&source, &word);
  });
  add<std::uint64_t>("lfrng range", "single", c_engine, [](word_array out, LfRng& source) {
    for (std::uint64_t& word : out) lf_rng_next_range(&source, 1000, &word);
  });
  add<std::uint64_t>(
      "words on 2 threads", "seedlot", sim::rng{1},
      [](word_array out, sim::rng& source) { sim::generate_random_parallel(out, source, 2); });
  add<double>("normal on 2 threads", "seedlot", sim::rng{1},
              [](std::span<double> out, sim::rng& source) {
                sim::generate_random_parallel(out, source, normal_distribution{1.5, 3.0}, 2);
              });
}

template <class Real>
void add_uniform(const std::string& work) {
  add_seedlot(work, uniform_real_distribution<Real>{});
  add_loop(work, "libstdc++", std::uniform_real_distribution<Real>{});
  add_loop(work, "Abseil", absl::uniform_real_distribution<Real>{});
  add_loop(work, "Boost", boost::random::uniform_real_distribution<Real>{});
}

template <class Int>
void add_integers(const std::string& work, Int high) {
  add_seedlot(work, uniform_int_distribution<Int>{0, high});
  add_loop(work, "libstdc++", std::uniform_int_distribution<Int>{0, high});
  add_loop(work, "Abseil", absl::uniform_int_distribution<Int>{0, high});
  add_loop(work, "Boost", boost::random::uniform_int_distribution<Int>{0, high});
}

void add_distributions() {
  add_uniform<double>("double");
  add<double>("double by splitmix64", "seedlot", sim::splitmix64{1},
              [](std::span<double> out, sim::splitmix64& source) {
                generate_random(out, source, uniform_real_distribution{});
              });
  add_uniform<float>("float");
  add_seedlot("two floats", unit_float_pairs{});
  add_integers<int>("int below 1000", 999);
  add_integers<std::int64_t>("int below 3e18", 3'000'000'000'000'000'000);

  add_seedlot("bernoulli", bernoulli_distribution{0.3});
  add_loop("bernoulli", "libstdc++", std::bernoulli_distribution{0.3});
  add_loop("bernoulli", "Abseil", absl::bernoulli_distribution{0.3});

  add_seedlot("normal", normal_distribution{1.5, 3.0});
  add_loop("normal", "libstdc++", std::normal_distribution{1.5, 3.0});
  add_loop("normal", "Abseil", absl::gaussian_distribution<double>{1.5, 3.0});
  add_loop("normal", "Boost", boost::random::normal_distribution<double>{1.5, 3.0});

  add_seedlot("exponential", exponential_distribution{0.3});
  add_loop("exponential", "libstdc++", std::exponential_distribution{0.3});
  add_loop("exponential", "Abseil", absl::exponential_distribution<double>{0.3});
  add_loop("exponential", "Boost", boost::random::exponential_distribution<double>{0.3});
}

void add_weights() {
  std::vector<int> weights(1000);
  sim::rng source{7};
  generate_random(weights, source, uniform_int_distribution{1, 500});
  const auto first = weights.begin();
  const auto last = weights.end();
  add_seedlot("1000 weights", discrete_distribution{weights});
  add_loop("1000 weights", "libstdc++", std::discrete_distribution<int>(first, last));
  add_loop("1000 weights", "Abseil", absl::discrete_distribution<int>(first, last));
  add_loop("1000 weights", "Boost", boost::random::discrete_distribution<int>(first, last));
  add_seedlot("1000 running sums", cumulative_distribution{weights});
  add_loop("1000 running sums", "libstdc++", std::discrete_distribution<int>(first, last));
}

template <class Table>
void add_table_building(const std::string& contender) {
  add_sizes("build a weight table", contender, [](benchmark::State& state, std::size_t size) {
    std::vector<double> weights(size);
    sim::rng source{7};
    generate_random(weights, source, exponential_distribution{});
    for ([[maybe_unused]] const auto pass : state) {
      Table table(weights.begin(), weights.end());
      benchmark::DoNotOptimize(table);
    }
  });
}

void add_set_up() {
  add_table_building<discrete_distribution<int>>("seedlot");
  add_table_building<absl::discrete_distribution<int>>("Abseil");
  add_table_building<boost::random::discrete_distribution<int>>("Boost");

  const char* const split = "child stream, one word";
  add_loop(
      split, "single", [](sim::rng& source) { return source.split(source())(); }, sim::rng{1});
  add_loop(split, "pcg-cpp", [](plain_xoshiro& source) { return ::pcg64{1, source()}(); });

  const char* const fresh = "new normal, one draw";
  add_loop(
      fresh, "single",
      [scale = 1.0](sim::rng& source) mutable {
        return normal_distribution{1.5, scale += 1e-9}(source);
      },
      sim::rng{1});
  add_loop(fresh, "Boost", [scale = 1.0](plain_xoshiro& source) mutable {
    return boost::random::normal_distribution<double>{1.5, scale += 1e-9}(source);
  });
}

void add_shuffles() {
  add<int>("shuffle", "seedlot", sim::rng{1},
           [](std::span<int> items, sim::rng& source) { seedlot::shuffle(items, source); });
  add<int>("shuffle", "libstdc++", plain_xoshiro{}, [](std::span<int> items, auto& source) {
    std::shuffle(items.begin(), items.end(), source);
  });
  add<int>("shuffle", "pcg-cpp", ::pcg32{1}, [](std::span<int> items, auto& source) {
    pcg_extras::shuffle(items.begin(), items.end(), source);
  });
}

void add_mkl_peers() {
#if defined(SEEDLOT_HAS_MKL)
  add_mkl<unsigned long long>("words", [](auto stream, auto count, auto* out) {
    return viRngUniformBits64(VSL_RNG_METHOD_UNIFORMBITS64_STD, stream, count, out);
  });
  add_mkl<double>("double", [](auto stream, auto count, auto* out) {
    return vdRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream, count, out, 0, 1);
  });
  add_mkl<float>("float", [](auto stream, auto count, auto* out) {
    return vsRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream, count, out, 0, 1);
  });
  const auto two_floats = [](auto stream, auto count, auto* out) {
    return vsRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream, 2 * count, out, 0, 1);
  };
  add_mkl<float>("two floats", two_floats, 2);
  add_mkl<int>("int below 1000", [](auto stream, auto count, auto* out) {
    return viRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream, count, out, 0, 1000);
  });
  add_mkl<int>("bernoulli", [](auto stream, auto count, auto* out) {
    return viRngBernoulli(VSL_RNG_METHOD_BERNOULLI_ICDF, stream, count, out, 0.3);
  });
  add_mkl<double>("normal", [](auto stream, auto count, auto* out) {
    return vdRngGaussian(VSL_RNG_METHOD_GAUSSIAN_ICDF, stream, count, out, 1.5, 3);
  });
  add_mkl<double>("exponential", [](auto stream, auto count, auto* out) {
    return vdRngExponential(VSL_RNG_METHOD_EXPONENTIAL_ICDF, stream, count, out, 0, 1 / 0.3);
  });
#endif
}

}  // namespace

void add_benchmarks() {
  add_engines();
  add_distributions();
  add_weights();
  add_shuffles();
  add_set_up();
  add_mkl_peers();
}

}  // namespace seedlot::bench
