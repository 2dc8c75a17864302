#include <fmt/format.h>
#include <seedlot/battery/bit_reader.hpp>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <stdexcept>
#include <system_error>

#include "bits/big_endian.hpp"
#include "bits/form.hpp"

namespace seedlot::battery {
namespace {

constexpr std::size_t chunk_bytes = 1 << 16;

byte_source bytes_of(std::istream& input, const std::string& name) {
  return [&input, name](std::span<std::uint8_t> bytes) {
    if (!input && !input.eof()) throw std::system_error(EIO, std::generic_category(), name);
    input.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (input.bad()) throw std::system_error(errno, std::generic_category(), "cannot read " + name);
    return static_cast<std::size_t>(input.gcount());
  };
}

std::string describe_byte(std::uint8_t byte) {
  return byte > ' ' && byte <= '~' ? fmt::format("'{}'", static_cast<char>(byte))
                                   : fmt::format("the byte {:#04x}", byte);
}

}  // namespace

std::string_view name_of(input_form form) {
  if (form == input_form::automatic) return "automatic";
  return form == input_form::text ? "text" : "binary";
}

bit_reader::bit_reader(byte_source source, std::string name, input_form form)
    : source_{std::move(source)}, name_{std::move(name)}, form_{form}, chunk_(chunk_bytes) {
  std::span<const std::uint8_t> opening = next_chunk();
  if (form_ == input_form::automatic) form_ = detail::form_of(opening, name_);
  const bool marked =
      opening.size() >= 3 && opening[0] == 0xef && opening[1] == 0xbb && opening[2] == 0xbf;
  append(opening.subspan(form_ == input_form::text && marked ? 3 : 0));
}

bit_reader::bit_reader(std::istream& input, const std::string& name, input_form form)
    : bit_reader{bytes_of(input, name), name, form} {}

std::size_t bit_reader::available(std::size_t wanted) {
  if (end_bit_ - first_bit_ < wanted && !at_end_) {
    packed_.erase(packed_.begin(), packed_.begin() + static_cast<std::ptrdiff_t>(first_bit_ / 8));
    end_bit_ -= first_bit_ / 8 * 8;
    first_bit_ %= 8;
    while (end_bit_ - first_bit_ < wanted && !at_end_) append(next_chunk());
  }
  return std::min(wanted, end_bit_ - first_bit_);
}

bool bit_reader::read(bit_sequence& sequence, std::size_t bits) {
  check_sequence_bits(bits);
  if (available(bits) < bits) return false;
  sequence.assign(packed_, bits, first_bit_);
  first_bit_ += bits;
  return true;
}

std::span<const std::uint8_t> bit_reader::next_chunk() {
  const std::size_t size = source_(chunk_);
  at_end_ = size < chunk_.size();
  return {chunk_.data(), size};
}

void bit_reader::append(std::span<const std::uint8_t> chunk) {
  if (form_ == input_form::text) {
    append_text(chunk);
  } else {
    packed_.insert(packed_.end(), chunk.begin(), chunk.end());
    end_bit_ += 8 * chunk.size();
  }
}

void bit_reader::append_text(std::span<const std::uint8_t> text) {
  packed_.resize((end_bit_ + text.size()) / 8 + 2);
  const auto put = [this](std::uint64_t top_bits, std::size_t count) {
    const std::uint64_t pair = top_bits << (8 - end_bit_ % 8);
    packed_[end_bit_ / 8] |= static_cast<std::uint8_t>(pair >> 8);
    packed_[end_bit_ / 8 + 1] |= static_cast<std::uint8_t>(pair);
    end_bit_ += count;
  };
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  for (std::size_t at = 0; at < text.size();) {
    const std::uint64_t eight = at + 8 <= text.size() ? detail::load_big_endian(&text[at]) : 0;
    std::size_t taken = 1;
    if ((eight & ~each_byte) == each_byte * '0') {
      taken = 8;
      put((eight & each_byte) * 0x0102040810204080 >> 56, taken);  // gathers each byte's low bit
    } else if (text[at] == '0' || text[at] == '1') {
      put(text[at] == '1' ? 0x80 : 0, taken);
    } else if (text[at] == '\n') {
      ++line_;
      column_ = 0;
    } else if (!detail::separates_bits(text[at])) {
      throw std::invalid_argument(
          fmt::format("{}, line {}, column {}: found {} in text that should hold only 0s and 1s",
                      name_, line_, column_, describe_byte(text[at])));
    }
    at += taken;
    column_ += taken;
  }
}

}  // namespace seedlot::battery
