#include <seedlot/battery/bit_reader.hpp>

#include <algorithm>
#include <cerrno>
#include <istream>
#include <system_error>

#include "bits/form.hpp"
#include "bits/spelled_bits.hpp"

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

}  // namespace

bit_reader::bit_reader(byte_source source, std::string name, input_form form)
    : source_{std::move(source)}, name_{std::move(name)}, form_{form}, chunk_(chunk_bytes) {
  std::span<const std::uint8_t> opening = next_chunk();
  if (form_ == input_form::automatic) form_ = detail::form_of(opening, name_);
  const bool marked =
      opening.size() >= 3 && opening[0] == 0xef && opening[1] == 0xbb && opening[2] == 0xbf;
  if (form_ != input_form::binary) spelled_ = std::make_shared<detail::spelled_bits>(form_, name_);
  append(opening.subspan(spelled_ && marked ? 3 : 0));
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
  if (spelled_) {
    end_bit_ = spelled_->append(chunk, at_end_, packed_, end_bit_);
  } else {
    packed_.insert(packed_.end(), chunk.begin(), chunk.end());
    end_bit_ += 8 * chunk.size();
  }
}

}  // namespace seedlot::battery
