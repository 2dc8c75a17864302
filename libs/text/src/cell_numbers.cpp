#include <seedlot/text/cell_numbers.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

namespace seedlot::text {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

std::size_t leading_digits(std::string_view text) {
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_digit) -
                                  text.begin());
}

/// The text without the separators between its thousands, if it has them in the right places.
std::string without_grouping(std::string_view text, char decimal_mark) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::size_t lead = leading_digits(text.substr(sign));
  std::string plain{text.substr(0, sign + lead)};
  std::string_view rest = text.substr(plain.size());
  if (lead >= 1 && lead <= 3 && text[sign] != '0' && rest.size() > 3) {
    for (const std::string_view mark :
         {decimal_mark == '.' ? "," : ".", " ", "'", "\u2019", "\u00a0", "\u202f"}) {
      while (rest.starts_with(mark) && leading_digits(rest.substr(mark.size())) == 3) {
        plain += rest.substr(mark.size(), 3);
        rest.remove_prefix(mark.size() + 3);
      }
    }
  }
  return plain.append(rest);
}

std::optional<cell_number> read_decimal(std::string_view text, char decimal_mark) {
  const auto exponent =
      std::find_if(text.begin(), text.end(), [](char c) { return c == 'e' || c == 'E'; });
  const bool has_exponent = exponent != text.end();
  std::string plain = has_exponent ? std::string{text} : without_grouping(text, decimal_mark);
  if (plain.find(decimal_mark == '.' ? ',' : '.') != std::string::npos) return std::nullopt;
  std::replace(plain.begin(), plain.end(), decimal_mark, '.');
  const std::optional<double> value = read_real(plain);
  if (!value || !std::isfinite(*value)) return std::nullopt;
  cell_number number{*value};
  if (const double size = std::abs(*value); size >= 0x1p53) {
    number.whole = read_unsigned(std::string_view{plain}.substr(*value < 0 ? 1 : 0));
  } else if (std::floor(size) == size) {
    number.whole = static_cast<std::uint64_t>(size);
  }
  if (has_exponent && number.whole &&
      std::count_if(text.begin(), exponent, is_digit) < std::ssize(std::to_string(*number.whole))) {
    number.written = cell_number::form::abridged;
  }
  return number;
}

/// Nobody gives odds of 1 in 1,000 or 1 in 1.000 for a certainty, so those marks part thousands.
std::optional<cell_number> read_fraction_part(std::string_view text, char decimal_mark) {
  text = trimmed(text);
  const std::string_view last_group = text.substr(text.size() < 4 ? 0 : text.size() - 4);
  if (last_group == ".000") decimal_mark = ',';
  if (last_group.size() == 4 && last_group.starts_with(',')) decimal_mark = '.';
  return read_decimal(text, decimal_mark);
}

std::optional<cell_number> read_with_mark(std::string_view cell, char decimal_mark) {
  cell = trimmed(cell);
  // Most cells are a few digits.
  if (!cell.empty() && cell.size() < 16 && leading_digits(cell) == cell.size()) {
    std::uint64_t whole = 0;
    std::from_chars(cell.data(), cell.data() + cell.size(), whole);
    return cell_number{static_cast<double>(whole), whole};
  }
  if (cell.ends_with('%')) {
    for (const std::string_view end : {"%", " ", "\u00a0", "\u202f"}) {
      if (cell.ends_with(end)) cell.remove_suffix(end.size());
    }
    auto number = read_decimal(cell, decimal_mark);
    if (number) number->written = cell_number::form::percentage;
    return number;
  }
  for (const std::string_view sign : {"/", " in "}) {
    const std::size_t at = cell.find(sign);
    if (at == std::string_view::npos) continue;
    const auto part = read_fraction_part(cell.substr(0, at), decimal_mark);
    const auto of = read_fraction_part(cell.substr(at + sign.size()), decimal_mark);
    if (!part || !of || !std::isfinite(part->value / of->value)) return std::nullopt;
    return cell_number{part->value / of->value, std::nullopt, cell_number::form::fraction};
  }
  return read_decimal(cell, decimal_mark);
}

struct readings {
  std::optional<cell_number> by_point;
  std::optional<cell_number> by_comma;

  [[nodiscard]] bool differ() const {
    return by_point && by_comma && by_point->value != by_comma->value;
  }
};

bool has_mark(std::string_view cell) {
  return std::any_of(cell.begin(), cell.end(), [](char c) { return c == '.' || c == ','; });
}

readings readings_of(std::string_view cell) {
  return {read_with_mark(cell, '.'), has_mark(cell) ? read_with_mark(cell, ',') : std::nullopt};
}

}  // namespace

bool is_number(std::string_view cell) {
  return read_with_mark(cell, '.') || read_with_mark(cell, ',');
}

bool number_reader::learn(std::string_view cell) {
  if (!has_mark(cell)) return true;
  const readings both = readings_of(cell);
  has_points_ |= both.by_point && !both.by_comma;
  has_commas_ |= both.by_comma && !both.by_point;
  return !both.differ();
}

std::optional<cell_number> number_reader::read(std::string_view cell) const {
  const readings both = readings_of(cell);
  if (!both.differ()) return both.by_point ? both.by_point : both.by_comma;
  if (has_points_ != has_commas_) return has_points_ ? both.by_point : both.by_comma;
  const bool comma = cell.find(',') != std::string_view::npos;
  if (!has_points_ && separator_ == (comma ? ';' : ','))
    return comma ? both.by_comma : both.by_point;
  const auto [less, more] = std::minmax(both.by_point->value, both.by_comma->value);
  throw std::invalid_argument(
      fmt::format("{} may be a fraction or thousands, {} or {}; write the one that is meant",
                  excerpt(cell), less, more));
}

}  // namespace seedlot::text
