#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <seedlot/core/detail/refuse.hpp>

namespace seedlot::sim {

namespace detail {
std::string state_text(std::string_view name, std::span<const std::uint64_t> state);
/// Returns what is wrong with the text, or nothing.
std::string read_state(std::string_view text, std::string_view name,
                       std::span<std::uint64_t> state);
}  // namespace detail

/// The engine's exact position as one word of text: `seedlot:1:NAME:STATE...:CHECK`.
template <class Engine>
[[nodiscard]] std::string save(const Engine& source) {
  return detail::state_text(Engine::name, source.state());
}

/// A restored engine, or why there is none.
template <class Engine>
struct restored {
  explicit operator bool() const { return engine.has_value(); }

  std::optional<Engine> engine;
  std::string error;
};

/// Reads what `save` wrote for the same kind of engine, with any white space around it.
template <class Engine>
[[nodiscard]] restored<Engine> try_restore(std::string_view text) {
  typename Engine::state_type state{};
  restored<Engine> result{std::nullopt, detail::read_state(text, Engine::name, state)};
  if (result.error.empty()) {
    result.engine = Engine::from_state(state);
    if (!result) result.error = "saved state: the engine can never be in this state";
  }
  return result;
}

/// As `try_restore`, but throws std::invalid_argument.
template <class Engine>
[[nodiscard]] Engine restore(std::string_view text) {
  const restored<Engine> result = try_restore<Engine>(text);
  if (!result) seedlot::detail::refuse(result.error.c_str());
  return *result.engine;
}

}  // namespace seedlot::sim
