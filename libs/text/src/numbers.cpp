#include <seedlot/text/numbers.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

namespace seedlot::text {
namespace {

template <class Number, class... Base>
std::optional<Number> read_whole_text(std::string_view text, Base... base) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data(), end, number, base...);
  if (failure != std::errc{} || stop != end) return std::nullopt;
  return number;
}

[[noreturn]] void refuse_whole(std::string_view text, std::string_view what, std::int64_t least,
                               std::uint64_t most) {
  throw std::invalid_argument(
      fmt::format("{} must be a whole number from {} to {}, not '{}'", what, least, most, text));
}

}  // namespace

std::optional<std::uint64_t> read_unsigned(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::string digits{text};
  std::erase(digits, '_');
  if (digits.starts_with("0x") || digits.starts_with("0X")) {
    return read_whole_text<std::uint64_t>(digits.substr(2), 16);
  }
  const std::size_t exponent_at = digits.find_first_of("eE");
  if (exponent_at != std::string::npos) {
    const std::size_t skip = digits.compare(exponent_at + 1, 1, "+") == 0 ? 2 : 1;
    const auto exponent = read_whole_text<std::size_t>(digits.substr(exponent_at + skip));
    digits.resize(exponent_at);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t decimals = digits.size() - point;
    if (!exponent || *exponent > 40 || *exponent < decimals || digits.empty()) return std::nullopt;
    digits.append(*exponent - decimals, '0');
  }
  return read_whole_text<std::uint64_t>(digits);
}

std::optional<double> read_real(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  return read_whole_text<double>(text);
}

std::uint64_t parse_unsigned(std::string_view text, std::string_view what, std::uint64_t most) {
  const auto number = read_unsigned(text);
  if (!number || *number > most) refuse_whole(text, what, 0, most);
  return *number;
}

std::int64_t parse_signed(std::string_view text, std::string_view what, std::int64_t least,
                          std::int64_t most) {
  const bool negative = text.starts_with('-');
  const auto magnitude = read_unsigned(text.substr(negative ? 1 : 0));
  if (magnitude && *magnitude <= (1ULL << 63) - (negative ? 0 : 1)) {
    const auto number = static_cast<std::int64_t>(negative ? 0 - *magnitude : *magnitude);
    if (number >= least && number <= most) return number;
  }
  refuse_whole(text, what, least, most);
}

double parse_real(std::string_view text, std::string_view what) {
  const auto number = read_real(text);
  if (!number || !std::isfinite(*number)) {
    throw std::invalid_argument(fmt::format("{} must be a finite number, not '{}'", what, text));
  }
  return *number;
}

}  // namespace seedlot::text
