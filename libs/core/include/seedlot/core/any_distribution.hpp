#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

#include <seedlot/core/detail/distribution.hpp>
#include <seedlot/core/engine_ref.hpp>
#include <seedlot/core/generate_random.hpp>

namespace seedlot {

/// Any distribution of `Value`s or of vectors of them, chosen at run time.
/// It works with `generate_random`. Copies share the one unchanging distribution.
template <class Value>
class any_distribution {
 public:
  using value_type = Value;

  template <mapper Distribution>
  requires(!std::is_same_v<Distribution, any_distribution>) explicit any_distribution(
      Distribution distribution)
      : held_(std::make_shared<holder<Distribution>>(std::move(distribution))) {}

  /// One draw by the distribution's own single-draw code. Writes `values_per_draw()` values.
  void draw(engine_ref source, Value* out) const { held_->draw(source, out); }

  [[nodiscard]] std::size_t words_per_draw() const { return held_->shape.words; }
  [[nodiscard]] std::size_t values_per_draw() const { return held_->shape.values; }
  std::size_t map_words(detail::word_span words, Value* out) const {
    return held_->map_words(words, out);
  }
  [[nodiscard]] const detail::cheap_map& as_cheap() const { return held_->cheap; }
  /// The same distribution with any table that speeds up so many draws.
  [[nodiscard]] any_distribution for_fill(std::size_t draws) const {
    return held_->for_fill(draws, *this);
  }

 private:
  struct interface {
    virtual ~interface() = default;
    virtual void draw(engine_ref source, Value* out) const = 0;
    virtual std::size_t map_words(detail::word_span words, Value* out) const = 0;
    [[nodiscard]] virtual any_distribution for_fill(std::size_t draws,
                                                    const any_distribution& self) const = 0;
    detail::draw_shape shape;
    detail::cheap_map cheap;
  };

  template <class Mapper>
  struct holder final : interface {
    explicit holder(Mapper mapper) : law(std::move(mapper)) {
      this->shape = detail::shape_of(law);
      this->cheap = detail::cheap_map_of(law);
    }

    void draw(engine_ref source, Value* out) const override {
      if constexpr (!requires { law(source); }) {
        detail::map_until_full(out, 1, source, law);
      } else if constexpr (detail::is_vector_valued<Mapper>) {
        const auto values = law(source);
        std::copy(values.begin(), values.end(), out);
      } else {
        *out = law(source);
      }
    }
    std::size_t map_words(detail::word_span words, Value* out) const override {
      return law.map_words(words, out);
    }
    [[nodiscard]] any_distribution for_fill(std::size_t draws,
                                            const any_distribution& self) const override {
      if constexpr (requires { law.for_fill(draws); }) {
        return any_distribution{law.for_fill(draws)};
      } else {
        return self;
      }
    }

    Mapper law;
  };

  std::shared_ptr<const interface> held_;
};

}  // namespace seedlot
