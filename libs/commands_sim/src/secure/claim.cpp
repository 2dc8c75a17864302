#include "claim.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include <fmt/format.h>

#include <seedlot/commands/command.hpp>
#include <seedlot/text/numbers.hpp>

namespace seedlot::commands {
namespace {

std::string plain_form(std::string value) {
  for (char& c : value) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  for (const std::string_view times : {"X", "×"}) {
    if (value.ends_with(times)) value.resize(value.size() - times.size());
  }
  const auto number = text::read_real(value);
  return number ? fmt::format("{}", *number) : value;
}

}  // namespace

std::vector<std::string> values_in(std::string_view result) {
  constexpr std::string_view separators = " \t\r\n,;[]\"";
  std::vector<std::string> values;
  for (auto start = result.find_first_not_of(separators); start != std::string_view::npos;) {
    const auto end = result.find_first_of(separators, start);
    values.emplace_back(result.substr(start, end - start));
    start = result.find_first_not_of(separators, end);
  }
  return values;
}

bool claim_holds(std::string_view claimed, std::string_view computed) {
  const auto theirs = values_in(claimed);
  const auto ours = values_in(computed);
  if (theirs.size() != ours.size()) {
    throw std::invalid_argument{
        fmt::format("--expect has {} values, but the result has {}; a comma separates values, so "
                    "write a number as 2055.90",
                    theirs.size(), ours.size())};
  }
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if (plain_form(theirs[i]) != plain_form(ours[i])) {
      tell(fmt::format("value {} of the result is {}, not {}", i + 1, ours[i], theirs[i]));
      return false;
    }
  }
  tell("the result is as expected");
  return true;
}

}  // namespace seedlot::commands
