#pragma once

#include <seedlot/battery/bit_sequence.hpp>
#include <seedlot/core/engine.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedlot::battery {

enum class input_form {
  automatic,   ///< One of the others, by the look of the first 64 KiB. The rest are refused.
  binary,      ///< Eight bits a byte, most significant first.
  text,        ///< The characters 0 and 1. Spaces, line ends and separators are passed over.
  hex,         ///< The same with hex digits, in groups of one length.
  dieharder,   ///< Dieharder's header, then a decimal number a line, most significant bit first.
  bit_a_byte,  ///< Bytes of value 0 or 1.
};

/// In the order of `input_form`.
inline constexpr std::array<std::string_view, 6> input_form_names{
    "automatic", "binary", "text", "hex", "dieharder", "bit-a-byte"};

[[nodiscard]] constexpr std::string_view name_of(input_form form) {
  return input_form_names.at(static_cast<std::size_t>(form));
}

namespace detail {
class spelled_bits;
}

/// Fills the span, whose size is a multiple of 8, and returns the number of bytes written: fewer
/// only at the end of the input.
using byte_source = std::function<std::size_t(std::span<std::uint8_t>)>;

/// Cuts an input into sequences, holding little more than one at a time.
///
/// An input in the wrong form throws std::invalid_argument, and a failed read std::system_error.
class bit_reader {
 public:
  /// `name` stands for the input in messages.
  bit_reader(byte_source source, std::string name, input_form form = input_form::automatic);
  /// The stream must outlive the reader.
  bit_reader(std::istream& input, const std::string& name, input_form form = input_form::automatic);

  /// The endless outputs of an engine, each little-endian. The engine must outlive the reader.
  template <engine Engine>
  [[nodiscard]] static bit_reader from_engine(Engine& source, std::string name) {
    constexpr std::size_t width = std::bit_width(std::uint64_t{Engine::max()}) / 8;
    const auto draw = [&source](std::span<std::uint8_t> bytes) {
      for (std::size_t at = 0; at < bytes.size(); at += width) {
        const std::uint64_t output = source();
        for (std::size_t i = 0; i < width; ++i) {
          bytes[at + i] = static_cast<std::uint8_t>(output >> (8 * i));
        }
      }
      return bytes.size();
    };
    return {draw, std::move(name), input_form::binary};
  }

  /// The number of bits that can be read next, counting no further than `wanted`.
  [[nodiscard]] std::size_t available(std::size_t wanted);
  /// Reads the next `bits` bits, or nothing and returns false if fewer are left.
  bool read(bit_sequence& sequence, std::size_t bits);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Never `automatic`.
  [[nodiscard]] input_form form() const { return form_; }

 private:
  std::span<const std::uint8_t> next_chunk();
  void append(std::span<const std::uint8_t> chunk);

  byte_source source_;
  std::string name_;
  input_form form_;
  bool at_end_ = false;
  std::vector<std::uint8_t> chunk_;
  std::vector<std::uint8_t> packed_;
  std::size_t first_bit_ = 0;
  std::size_t end_bit_ = 0;
  std::shared_ptr<detail::spelled_bits> spelled_;  // null for binary
};

}  // namespace seedlot::battery
