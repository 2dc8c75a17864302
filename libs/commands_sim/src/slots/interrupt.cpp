#include "interrupt.hpp"

#include <csignal>

namespace seedlot::commands {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<int> interrupting_signal{SIGINT};

void note_interrupt(int signal) {
  interrupting_signal = signal;
  interrupted = true;
}

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  return interrupted;
}

int interrupted_status() { return 128 + interrupting_signal; }

}  // namespace seedlot::commands
