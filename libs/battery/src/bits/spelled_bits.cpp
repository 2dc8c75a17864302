#include "bits/spelled_bits.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include <seedlot/text/hex.hpp>
#include <seedlot/text/numbers.hpp>
#include <seedlot/text/quoting.hpp>
#include <seedlot/text/split.hpp>

#include "bits/big_endian.hpp"
#include "bits/form.hpp"

namespace seedlot::battery::detail {

class spelled_bits::packer {
 public:
  packer(std::uint8_t* packed, std::size_t end) : packed_{packed}, end_{end} {}

  /// Adds a number of 1 to 8 bits.
  void put(std::uint64_t number, std::size_t bits) {
    const std::uint64_t pair = number << (16 - bits - end_ % 8);
    packed_[end_ / 8] |= static_cast<std::uint8_t>(pair >> 8);
    packed_[end_ / 8 + 1] |= static_cast<std::uint8_t>(pair);
    end_ += bits;
  }
  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  std::uint8_t* packed_;
  std::size_t end_;
};

std::size_t spelled_bits::append(std::span<const std::uint8_t> part, bool is_last,
                                 std::vector<std::uint8_t>& packed, std::size_t end_bit) {
  // A line of two bytes can spell a number of 32 bits.
  const std::size_t most_bits_a_byte = form_ == input_form::text ? 1 : 16;
  packed.resize((end_bit + most_bits_a_byte * (part.size() + 4)) / 8 + 2);
  packer bits{packed.data(), end_bit};
  if (form_ == input_form::text) {
    read_digits(part, bits);
  } else if (form_ == input_form::bit_a_byte) {
    read_bytes(part, bits);
  } else {
    const auto read = [&](std::uint8_t letter) {
      form_ == input_form::hex ? read_hex(letter, bits) : read_dieharder(letter, bits);
      step_past(letter);
    };
    for (const std::uint8_t letter : part) read(letter);
    if (is_last) read('\n');
  }
  return bits.end();
}

void spelled_bits::read_digits(std::span<const std::uint8_t> part, packer& bits) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  for (std::size_t at = 0; at < part.size();) {
    const std::uint64_t eight = at + 8 <= part.size() ? load_big_endian(&part[at]) : 0;
    if ((eight & ~each_byte) == each_byte * '0') {
      bits.put((eight & each_byte) * 0x0102040810204080 >> 56, 8);  // gathers each byte's low bit
      at += 8;
      column_ += 8;
      continue;
    }
    const std::uint8_t letter = part[at++];
    if (letter == '0' || letter == '1') {
      bits.put(letter & 1U, 1);
    } else if (!separates_bits(letter)) {
      refuse_stray(letter, "text that should hold only 0s and 1s");
    }
    step_past(letter);
  }
}

void spelled_bits::read_bytes(std::span<const std::uint8_t> part, packer& bits) {
  for (const std::uint8_t byte : part) {
    if (byte > 1) refuse_stray(byte, "an input of one bit a byte");
    bits.put(byte, 1);
    ++column_;
  }
}

// Groups of several lengths have lost their leading zeros, or hold a dump's addresses.
void spelled_bits::read_hex(std::uint8_t letter, packer& bits) {
  if (const int value = text::hex_value(static_cast<char>(letter)); value >= 0) {
    ++group_;
    return bits.put(static_cast<std::uint64_t>(value), 4);
  }
  if (!separates_bits(letter)) refuse_stray(letter, "text that should hold only hex digits");
  if (group_ == 0) return;
  if (first_group_ == 0) first_group_ = last_group_ = group_;
  if (group_ > first_group_ || last_group_ != first_group_) {
    refuse(
        "every group of hex digits but the last must be as long as the first; keep leading "
        "zeros, and leave out addresses");
  }
  last_group_ = std::exchange(group_, 0);
}

void spelled_bits::read_dieharder(std::uint8_t letter, packer& bits) {
  if (letter == '\n' || letter == '\r') {
    read_dieharder_line(text::trimmed(pending_), bits);
    pending_.clear();
  } else if (!pending_.starts_with('#')) {
    if (pending_.size() == 80) refuse("the line is too long to be a number");
    pending_ += letter == '\t' ? ' ' : static_cast<char>(letter);
  }
}

void spelled_bits::read_dieharder_line(std::string_view line, packer& bits) {
  if (line.empty() || line.starts_with('#') || line.starts_with("count:")) return;
  const std::string_view setting = text::trimmed(line.substr(line.find(':') + 1));
  if (line.starts_with("type:")) {
    if (setting != "d") refuse("only dieharder's decimal files, of type d, can be read");
  } else if (line.starts_with("numbit:")) {
    number_bits_ = text::read_unsigned(setting).value_or(0);
  } else {
    if (number_bits_ < 1 || number_bits_ > 32) refuse("a numbit from 1 to 32 must come first");
    const auto number = text::read_unsigned(line);
    if (!number || *number >> number_bits_ != 0) {
      refuse(fmt::format("{} is not a number of {} bits", text::excerpt(line), number_bits_));
    }
    for (std::uint64_t left = number_bits_; left != 0;) {
      const std::uint64_t count = (left - 1) % 8 + 1;
      left -= count;
      bits.put(*number >> left & 0xff, count);
    }
  }
}

void spelled_bits::step_past(std::uint8_t letter) {
  ++column_;
  if (letter != '\n') return;
  ++line_;
  column_ = 1;
}

void spelled_bits::refuse(const std::string& cause) const {
  throw std::invalid_argument(
      fmt::format("{}, line {}, column {}: {}", name_, line_, column_, cause));
}

void spelled_bits::refuse_stray(std::uint8_t letter, std::string_view expected) const {
  const auto byte = static_cast<char>(letter);
  refuse(fmt::format("found {} in {}", text::excerpt({&byte, 1}), expected));
}

}  // namespace seedlot::battery::detail
