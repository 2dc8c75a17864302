#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include <seedlot/core/detail/cheap_map.hpp>
#include <seedlot/core/engine.hpp>

namespace seedlot {

/// Any engine's words, without its type, so that a game need not be a template.
/// It does not own the engine: pass it by value, and let the engine outlive it.
class engine_ref {
 public:
  using result_type = std::uint64_t;

  template <engine Engine>
  requires(!std::is_same_v<std::remove_cv_t<Engine>, engine_ref>)
      // NOLINTNEXTLINE(google-explicit-constructor): converts as std::span does
      constexpr engine_ref(Engine& source) noexcept
      : source_(&source), next_(&next_of<Engine>), fills_(&fills_of<Engine>) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }

  result_type operator()() const { return next_(source_); }
  void fill(std::span<std::uint64_t> out) const { fills_->plain(source_, out); }
  friend std::size_t fill_fused(engine_ref& self, const detail::cheap_map& map, std::size_t words,
                                void* out) {
    return self.fills_->fused(self.source_, map, words, out);
  }

 private:
  template <class Engine>
  static std::uint64_t next_of(void* source) {
    return next_word(*static_cast<Engine*>(source));
  }
  template <class Engine>
  static void fill_of(void* source, std::span<std::uint64_t> out) {
    fill_words(*static_cast<Engine*>(source), out);
  }
  template <class Engine>
  static std::size_t fuse_of(void* source, const detail::cheap_map& map, std::size_t words,
                             void* out) {
    return fill_fused(*static_cast<Engine*>(source), map, words, out);
  }

  struct fills {
    void (*plain)(void*, std::span<std::uint64_t>);
    std::size_t (*fused)(void*, const detail::cheap_map&, std::size_t, void*);
  };
  template <class Engine>
  static constexpr fills fills_of{&fill_of<Engine>, &fuse_of<Engine>};

  void* source_;
  std::uint64_t (*next_)(void*);
  const fills* fills_;
};

}  // namespace seedlot
