// Every draw of the continuous and the vector-valued distributions.

#include <utility>
#include <vector>

#include <maths/exactly.hpp>
#include <seedlot/core/continuous.hpp>
#include <seedlot/core/multivariate.hpp>
#include <ziggurat/tables.hpp>

#define SEEDLOT_KERNEL_NAMESPACE seedlot::detail
#define SEEDLOT_KERNELS <continuous/kernels.inl>
#include <simd/each_target.hpp>

namespace seedlot::detail {
namespace {

template <class Parameters>
HWY_NOINLINE double careful_value(const Parameters& law, std::uint64_t word) {
  return exactly([&] { return N_SCALAR::sample(law, N_SCALAR::one_draw{word}); });
}

/// Room for doubles, on the stack unless there are many.
class scratch {
 public:
  explicit scratch(std::size_t size) : large_(size > std::size(small_) ? size : 0) {}
  double* data() { return large_.empty() ? small_ : large_.data(); }

 private:
  alignas(64) double small_[2048];
  std::vector<double> large_;
};

template <class Parameters, real Real>
HWY_NOINLINE void map_many_vectors(const Parameters& law, word_span words, Real* out) {
  const std::size_t group = law.dimension() * N_SCALAR::rows_together;
  const std::size_t most = std::min(words.size(), std::max(group, 1024 / group * group));
  scratch room{most + N_SCALAR::spare_room};
  scratch doubles{std::is_same_v<Real, float> ? most : 0};
  exactly([&] {
    for (std::size_t done = 0; done < words.size(); done += most) {
      const word_span in = words.subspan(done, std::min(most, words.size() - done));
      if constexpr (std::is_same_v<Real, double>) {
        SEEDLOT_DISPATCH(vector_values(law, in, room.data(), out + done));
      } else {
        SEEDLOT_DISPATCH(vector_values(law, in, room.data(), doubles.data()));
        round_to_floats({doubles.data(), in.size()}, -FLT_MAX, FLT_MAX, out + done);
      }
    }
  });
}

}  // namespace

template <class Parameters>
double continuous_law<Parameters>::value(std::uint64_t word) const {
  const Parameters& law = *this;
  if (!law.overflow_free) [[unlikely]] {
    return careful_value(law, word);
  }
  return N_SCALAR::sample(law, N_SCALAR::one_draw{word});
}

template <class Parameters>
void continuous_law<Parameters>::values(word_span words, double* out) const {
  exactly([&] { SEEDLOT_DISPATCH(continuous_values<Parameters>(*this, words, out)); });
}

template <class Parameters, real Real>
void map_vectors(const Parameters& law, word_span words, Real* out) {
  if (words.size() > few_components) return map_many_vectors(law, words, out);
  double room[few_components + N_SCALAR::spare_room];
  double doubles[few_components];
  const auto work = [&] {
    if constexpr (std::is_same_v<Real, double>) {
      N_SCALAR::vector_values(law, words, room, out);
    } else {
      N_SCALAR::vector_values(law, words, room, doubles);
      for (std::size_t i = 0; i < words.size(); ++i) out[i] = narrow<float>(doubles[i]);
    }
  };
  law.overflow_free ? work() : exactly(work);
}

#include <continuous/compiled_laws.inl>

}  // namespace seedlot::detail
