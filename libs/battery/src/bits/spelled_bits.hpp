#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <seedlot/battery/bit_reader.hpp>

namespace seedlot::battery::detail {

/// Packs the bits of any form but binary. Mistakes throw std::invalid_argument with their place.
class spelled_bits {
 public:
  spelled_bits(input_form form, std::string name) : form_{form}, name_{std::move(name)} {}

  /// Adds the next part of the input to the first `end_bit` bits of `packed`, whose other bits are
  /// 0. Returns the new end.
  [[nodiscard]] std::size_t append(std::span<const std::uint8_t> part, bool is_last,
                                   std::vector<std::uint8_t>& packed, std::size_t end_bit);

 private:
  class packer;

  void read_digits(std::span<const std::uint8_t> part, packer& bits);
  void read_bytes(std::span<const std::uint8_t> part, packer& bits);
  void read_hex(std::uint8_t letter, packer& bits);
  void read_dieharder(std::uint8_t letter, packer& bits);
  void read_dieharder_line(std::string_view line, packer& bits);
  void step_past(std::uint8_t letter);
  [[noreturn]] void refuse(const std::string& cause) const;
  [[noreturn]] void refuse_stray(std::uint8_t letter, std::string_view expected) const;

  input_form form_;
  std::string name_;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;

  // Hex: the digits in this group, in the first, and in the one before.
  std::uint64_t group_ = 0;
  std::uint64_t first_group_ = 0;
  std::uint64_t last_group_ = 0;
  // Dieharder: the line so far, and the bits in each number.
  std::string pending_;
  std::uint64_t number_bits_ = 0;
};

}  // namespace seedlot::battery::detail
