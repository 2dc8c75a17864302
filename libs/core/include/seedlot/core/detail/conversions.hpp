// Conversions of arguments and results that C++ would make silently, though they change the number.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include <seedlot/core/detail/refuse.hpp>

namespace seedlot::detail {

/// A parameter that counts something. It takes any integer, and throws if that is negative.
struct count_argument {
  template <std::convertible_to<std::uint64_t> Number>
  // NOLINTNEXTLINE(google-explicit-constructor): it stands for a plain integer
  constexpr count_argument(const Number& given) : value(static_cast<std::uint64_t>(given)) {
    static_assert(!std::is_floating_point_v<Number>, "a count must be of an integer type");
    if constexpr (std::is_signed_v<Number>) require(given >= 0, "a count must not be negative");
  }

  std::uint64_t value;
};

/// Whether an `Element` holds that integer exactly, and every other that is nearer to 0.
template <class Element, std::integral Int>
constexpr bool holds_up_to(Int value) {
  constexpr int digits = std::numeric_limits<Element>::digits;
  if constexpr (std::is_signed_v<Int>) {
    if (value < 0) return std::is_signed_v<Element> && holds_up_to<Element>(-(value + 1));
  }
  return digits >= 64 || static_cast<std::uint64_t>(value) >> digits % 64 == 0;
}

template <class Element, class Value>
constexpr bool holds_every() {
  using limits = std::numeric_limits<Value>;
  if constexpr (!std::is_arithmetic_v<Element> || !std::is_arithmetic_v<Value>) {
    return true;
  } else if constexpr (std::is_integral_v<Value>) {
    return holds_up_to<Element>(limits::min()) && holds_up_to<Element>(limits::max());
  } else {
    return std::is_floating_point_v<Element> &&
           std::numeric_limits<Element>::digits >= limits::digits;
  }
}

/// Refuses to store a distribution's `Value`s as `Element`s if that could change one. The types
/// decide, unless the values are integers and the distribution tells its least and greatest.
template <class Element, class Value>
constexpr void check_elements([[maybe_unused]] const auto& distribution) {
  if constexpr (!holds_every<Element, Value>()) {
    if constexpr (requires { holds_up_to<Element>(distribution.max()); }) {
      require(holds_up_to<Element>(distribution.min()) && holds_up_to<Element>(distribution.max()),
              "generate_random: the range's elements cannot hold every value from min() to max(); "
              "give the distribution and the range the same type");
    } else {
      static_assert(holds_every<Element, Value>(),
                    "generate_random: the range's elements would round the values; "
                    "give the distribution and the range the same type");
    }
  }
}

/// A value that `check_elements` has let through, ready to be assigned without a warning.
template <class Element, class Value>
constexpr auto as_element(Value value) {
  return static_cast<std::conditional_t<std::is_arithmetic_v<Element>, Element, Value>>(value);
}

}  // namespace seedlot::detail
