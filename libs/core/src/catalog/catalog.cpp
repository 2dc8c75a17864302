#include <seedlot/core/catalog.hpp>

#include <algorithm>
#include <stdexcept>

#include <catalog/lists.hpp>
#include <seedlot/core/detail/ascii.hpp>

namespace seedlot::catalog {
namespace {

argument as_kind(const argument& given, const parameter& wanted, const entry& owner) {
  if (given.index() == static_cast<std::size_t>(wanted.type)) return given;
  const auto* const whole = std::get_if<std::int64_t>(&given);
  const auto* const number = std::get_if<double>(&given);
  if (whole != nullptr && wanted.type == kind::real) return static_cast<double>(*whole);
  if (number != nullptr && wanted.type == kind::integer && *number >= -0x1p53 &&
      *number <= 0x1p53 && static_cast<double>(static_cast<std::int64_t>(*number)) == *number) {
    return static_cast<std::int64_t>(*number);
  }
  constexpr const char* kinds[] = {"a number", "a whole number", "a list of numbers"};
  throw std::invalid_argument(std::string(owner.name) + ": " + std::string(wanted.name) +
                              " must be " + kinds[static_cast<int>(wanted.type)]);
}

}  // namespace

distribution entry::make(std::span<const argument> given) const {
  if (given.size() > parameters.size()) {
    throw std::invalid_argument("too many parameters; the form is: " + usage());
  }
  arguments complete;
  complete.values.reserve(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const parameter& wanted = parameters[i];
    if (i >= given.size() && !wanted.fallback) {
      throw std::invalid_argument(std::string(wanted.name) +
                                  " is missing; the form is: " + usage());
    }
    complete.values.push_back(
        as_kind(i < given.size() ? given[i] : argument{*wanted.fallback}, wanted, *this));
  }
  return build(complete);
}

std::string entry::usage() const {
  std::string text{name};
  for (const parameter& each : parameters) {
    const std::string shown = std::string(each.name) + (each.type == kind::reals ? ",..." : "");
    text += each.fallback ? " [" + shown + "]" : " " + shown;
  }
  return text;
}

std::span<const entry> entries() {
  static const std::vector<entry> all = [] {
    std::vector<entry> joined;
    for (const auto list : {
             inline_entries,
             continuous_entries,
             counting_entries,
             multivariate_entries,
         }) {
      for (entry& each : list()) joined.push_back(std::move(each));
    }
    return joined;
  }();
  return all;
}

const entry& find(std::string_view name) {
  std::string plain = detail::ascii_lower(name);
  std::replace(plain.begin(), plain.end(), '_', '-');
  if (plain == "gumbel") plain = "extreme-value";
  if (plain == "sphere") plain = "uniform-on-sphere";
  for (const entry& each : entries()) {
    if (each.name == plain) return each;
  }
  std::string names;
  for (const entry& each : entries()) names.append(names.empty() ? "" : ", ").append(each.name);
  throw std::invalid_argument("there is no distribution '" + std::string(name) + "'; choose from " +
                              names);
}

}  // namespace seedlot::catalog
