#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/detail/refuse.hpp>
#include <seedlot/core/generate_random.hpp>

namespace seedlot::detail {

inline constexpr std::size_t max_components = std::size_t{1} << 24;
/// Up to so many values are quicker without vector instructions.
inline constexpr std::size_t few_components = 16;

/// Writes the draws that the words give, for parameters with a `dimension()` and `overflow_free`.
/// It is compiled in the library for each of them.
template <class Parameters, real Real>
void map_vectors(const Parameters& law, word_span words, Real* out);

/// A distribution of vectors of real numbers, which takes one word for each component.
template <class Self, real Real, class Parameters>
class vector_distribution : public distribution<Self, std::vector<Real>> {
 public:
  using value_type = Real;
  using distribution<Self, std::vector<Real>>::operator();

  /// Draws into `out`, whose size must be the dimension.
  void operator()(engine auto&& source, std::span<Real> out) const {
    require(out.size() == dimension(), "the output must have one place for each component");
    if (out.size() > few_components) return map_until_full(out.data(), 1, source, *this);
    std::uint64_t words[few_components];
    for (std::size_t i = 0; i < out.size(); ++i) words[i] = next_word(source);
    map_vectors(law_, {words, out.size()}, out.data());
  }
  [[nodiscard]] std::vector<Real> draw(engine auto& source) const {
    std::vector<Real> out(dimension());
    (*this)(source, std::span{out});
    return out;
  }

  [[nodiscard]] std::size_t dimension() const { return law_.dimension(); }
  [[nodiscard]] std::size_t words_per_draw() const { return dimension(); }
  [[nodiscard]] std::size_t values_per_draw() const { return dimension(); }
  std::size_t map_words(word_span words, Real* out) const {
    map_vectors(law_, words, out);
    return words.size() / dimension();
  }

  bool operator==(const vector_distribution&) const = default;

 protected:
  explicit vector_distribution(Parameters law) : law_(std::move(law)) {}
  [[nodiscard]] const Parameters& law() const { return law_; }

 private:
  Parameters law_;
};

}  // namespace seedlot::detail
