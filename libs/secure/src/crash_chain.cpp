#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include <seedlot/secure/crash_chain.hpp>
#include <seedlot/text/hex.hpp>

#include "hmac.hpp"

namespace seedlot::secure::fair {
namespace {

std::uint64_t first_word_of_hmac(std::string_view key, std::string_view message) {
  return detail::big_endian_word(detail::hmac_sha256{key}.of(message).bytes());
}

double bustabit_hundredths(const digest& hash, std::string_view salt) {
  const auto top_52_bits = static_cast<double>(first_word_of_hmac(salt, hash.bytes()) >> 12U);
  return 99 / (1 - top_52_bits / 0x1p52);
}

}  // namespace

// The formulas work in doubles and in this order, to round as players' verifiers do.
double uncut_stake_crash_point(const digest& hash, std::string_view salt) {
  const auto top_32_bits = static_cast<double>(first_word_of_hmac(hash.hex(), salt) >> 32U);
  return std::max(1.0, 0x1p32 / (top_32_bits + 1) * 0.99);
}

std::uint64_t crash_point(crash_formula formula, const digest& hash, std::string_view salt) {
  const double hundredths = formula == crash_formula::stake
                                ? uncut_stake_crash_point(hash, salt) * 100
                                : bustabit_hundredths(hash, salt);
  return std::max<std::uint64_t>(100, static_cast<std::uint64_t>(hundredths));
}

digest previous_hash(const digest& hash) {
  std::array<char, 64> text{};
  text::write_hex(hash.bytes(), text.data());
  return sha256({text.data(), text.size()});
}

std::optional<std::uint64_t> steps_between(const digest& hash, const digest& end,
                                           std::uint64_t max_steps) {
  if (max_steps > max_chain_length) {
    throw std::invalid_argument{"a chain is walked for at most " +
                                std::to_string(max_chain_length) + " steps, not " +
                                std::to_string(max_steps)};
  }
  digest current = hash;
  for (std::uint64_t steps = 0; steps <= max_steps; ++steps) {
    if (current == end) return steps;
    current = previous_hash(current);
  }
  return std::nullopt;
}

}  // namespace seedlot::secure::fair
