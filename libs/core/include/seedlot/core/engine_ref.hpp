#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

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
      : source_(&source), next_(&next_of<Engine>), fill_(&fill_of<Engine>) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }

  result_type operator()() const { return next_(source_); }
  void fill(std::span<std::uint64_t> out) const { fill_(source_, out); }

 private:
  template <class Engine>
  static std::uint64_t next_of(void* source) {
    return next_word(*static_cast<Engine*>(source));
  }
  template <class Engine>
  static void fill_of(void* source, std::span<std::uint64_t> out) {
    fill_words(*static_cast<Engine*>(source), out);
  }

  void* source_;
  std::uint64_t (*next_)(void*);
  void (*fill_)(void*, std::span<std::uint64_t>);
};

}  // namespace seedlot
