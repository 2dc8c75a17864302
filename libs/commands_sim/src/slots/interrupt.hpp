#pragma once

#include <atomic>

namespace seedlot::commands {

/// From now on SIGINT and SIGTERM only set the returned flag.
[[nodiscard]] const std::atomic<bool>& catch_interrupts();

/// The status that shells give a program ended by the signal that came: 130 for Ctrl-C.
[[nodiscard]] int interrupted_status();

}  // namespace seedlot::commands
