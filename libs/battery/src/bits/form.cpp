#include "bits/form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include <seedlot/text/hex.hpp>

namespace seedlot::battery::detail {
namespace {

struct signature {
  std::string_view start;
  std::string_view meaning;
};

// Random bytes start with one of these once in 10^7 inputs.
constexpr std::array<signature, 7> signatures{{
    {"\x1f\x8b\x08", "a gzip file; unpack it first"},
    {"PK\x03\x04", "a zip file or a spreadsheet; unpack or export it first"},
    {"\xfd\x37zXZ", "an xz file; unpack it first"},
    {"\x28\xb5\x2f\xfd", "a zstd file; unpack it first"},
    {"\x93NUMPY", "a NumPy array with its header; save the bare bytes"},
    {std::string_view{"\xff\xfe\x30\0", 4}, "UTF-16 text; save it as UTF-8"},
    {std::string_view{"\xff\xfe\x31\0", 4}, "UTF-16 text; save it as UTF-8"},
}};

[[noreturn]] void refuse_form(const std::string& name, std::string_view meaning) {
  throw std::invalid_argument(fmt::format(
      "{} looks like {}. To test its bytes as they are, give the form as binary", name, meaning));
}

}  // namespace

input_form form_of(std::span<const std::uint8_t> opening, const std::string& name) {
  const std::string_view start{reinterpret_cast<const char*>(opening.data()), opening.size()};
  for (const signature& known : signatures) {
    if (start.starts_with(known.start)) refuse_form(name, known.meaning);
  }
  std::array<std::size_t, 256> counts{};
  for (const std::uint8_t byte : opening) ++counts[byte];
  std::size_t printable = 0;
  std::size_t bit_text = 0;
  std::size_t hex_text = 0;
  std::size_t hex_letters = 0;
  for (std::size_t value = 0; value < counts.size(); ++value) {
    const bool separator = separates_bits(static_cast<std::uint8_t>(value));
    if (separator || (value >= ' ' && value <= '~')) printable += counts[value];
    if (separator || value == '0' || value == '1') bit_text += counts[value];
    const int digit = text::hex_value(static_cast<char>(value));
    if (separator || digit >= 0) hex_text += counts[value];
    if (digit >= 10) hex_letters += counts[value];
  }
  // Text with a stray character is still text, so that the message can point at the character.
  const auto most = [&](std::size_t count) { return 10 * count >= 9 * opening.size(); };
  if (most(bit_text) && counts['0'] + counts['1'] > 0) return input_form::text;
  // A stuck source repeats one byte. That is a failure, not a mistake of form.
  if (*std::max_element(counts.begin(), counts.end()) == opening.size()) return input_form::binary;
  if (counts[0] + counts[1] == opening.size()) return input_form::bit_a_byte;
  if (most(printable) && start.find("numbit:") != start.npos) return input_form::dieharder;
  // Decimal numbers are made of hex digits too, but have few letters or none.
  if (most(hex_text) && 8 * hex_letters > opening.size()) return input_form::hex;
  if (printable == opening.size() || (opening.size() >= 64 && most(printable))) {
    refuse_form(name,
                "text other than 0s and 1s or hex, such as decimal numbers or base64; decode it "
                "to bytes, or test it as scaled outcomes");
  }
  return input_form::binary;
}

}  // namespace seedlot::battery::detail
