#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include <seedlot/journal/round.hpp>
#include <seedlot/journal/time.hpp>
#include <seedlot/secure/detail/per_thread.hpp>
#include <seedlot/secure/generator.hpp>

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
  // An id is no secret, so it need not cost a system call as a key does.
  auto* const kept = secure::detail::per_thread<secure::generator>();
  const std::uint64_t random = kept != nullptr ? (*kept)() : secure::generator{}();
  const std::uint64_t stamp = next_id_stamp();
  const std::uint64_t high = (stamp >> 12U << 16U) | 0x7000U | (stamp & 0xfffU);
  const std::uint64_t low = (random >> 2U) | (std::uint64_t{1} << 63U);
  return fmt::format("{:08x}-{:04x}-{:04x}-{:04x}-{:012x}", high >> 32U, (high >> 16U) & 0xffffU,
                     high & 0xffffU, low >> 48U, low & 0xffff'ffff'ffffU);
}

}  // namespace seedlot::journal
