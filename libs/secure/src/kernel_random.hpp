#pragma once

#include <cstddef>
#include <span>

namespace seedlot::secure::detail {

/// Fills `out` through the getrandom that Linux 6.11 and later map into each process: the kernel's
/// own generator without the cost of a system call, rekeyed by the kernel after a fork or a virtual
/// machine's restore. False if that is absent or fails; the system call must then be asked.
[[nodiscard]] bool fill_without_system_call(std::span<std::byte> out) noexcept;

}  // namespace seedlot::secure::detail
