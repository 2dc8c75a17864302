#include <algorithm>
#include <atomic>

#include <seedlot/journal/round.hpp>
#include <seedlot/journal/time.hpp>
#include <seedlot/secure/entropy.hpp>

namespace seedlot::journal {
namespace {

/// Milliseconds and 12 bits of their fraction, made to rise strictly (RFC 9562, 6.2, method 3).
std::uint64_t next_id_stamp() {
  static std::atomic<std::uint64_t> latest{0};
  const auto time = static_cast<std::uint64_t>(time_now());
  const std::uint64_t now = (time / 1000 << 12U) + (time % 1000 << 12U) / 1000;
  std::uint64_t before = latest.load();
  while (!latest.compare_exchange_weak(before, std::max(now, before + 1))) {
  }
  return std::max(now, before + 1);
}

}  // namespace

std::string new_round_id() {
  std::uint64_t random = 0;
  secure::os_entropy(std::as_writable_bytes(std::span{&random, 1}));
  const std::uint64_t stamp = next_id_stamp();
  std::uint64_t high = (stamp >> 12U << 16U) | 0x7000U | (stamp & 0xfffU);
  std::uint64_t low = (random >> 2U) | (std::uint64_t{1} << 63U);

  std::string id = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  for (char& digit : id) {
    if (digit == '-') continue;
    digit = std::string_view{"0123456789abcdef"}[high >> 60U];
    high = (high << 4U) | (low >> 60U);
    low <<= 4U;
  }
  return id;
}

}  // namespace seedlot::journal
