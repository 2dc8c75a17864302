#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <seedlot/core/any_distribution.hpp>

// Every distribution by name. The programs, the bindings, the tests and the benchmarks read this.

namespace seedlot::catalog {

/// Each kind of parameter is the `argument` alternative of the same index.
enum class kind { real, integer, reals };
using argument = std::variant<double, std::int64_t, std::vector<double>>;

struct parameter {
  std::string_view name;
  kind type = kind::real;
  std::optional<double> fallback = std::nullopt;  // the value when it is left out
};

using distribution = std::variant<any_distribution<double>, any_distribution<std::int64_t>>;

/// A distribution's arguments, complete and of the right kinds.
struct arguments {
  [[nodiscard]] double real(std::size_t index) const { return std::get<0>(values.at(index)); }
  [[nodiscard]] std::int64_t integer(std::size_t index) const {
    return std::get<1>(values.at(index));
  }
  [[nodiscard]] const std::vector<double>& reals(std::size_t index) const {
    return std::get<2>(values.at(index));
  }

  std::vector<argument> values;
};

struct entry {
  /// The distribution for those arguments, with defaults for any left off the end. A whole number
  /// may be given as either type. Throws std::invalid_argument, naming what is wrong.
  [[nodiscard]] distribution make(std::span<const argument> given) const;
  /// Such as "normal [MEAN] [SD]".
  [[nodiscard]] std::string usage() const;

  std::string_view name;
  std::string_view summary;
  std::vector<parameter> parameters;
  std::vector<argument> example;  // typical arguments
  distribution (*build)(const arguments&);
};

[[nodiscard]] std::span<const entry> entries();

/// Letter case does not matter, nor `_` for `-`, and "gumbel" and "sphere" are understood.
/// Throws std::invalid_argument, listing the names.
[[nodiscard]] const entry& find(std::string_view name);

/// For an entry's `build`.
template <mapper Distribution>
[[nodiscard]] distribution erase(Distribution typed) {
  return any_distribution<detail::mapped_type<Distribution>>{std::move(typed)};
}

}  // namespace seedlot::catalog
