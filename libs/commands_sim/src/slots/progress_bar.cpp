#include "progress_bar.hpp"

#include <cmath>
#include <cstdio>
#include <string>

#include <fmt/format.h>
#include <unistd.h>

namespace seedlot::commands {
namespace {

std::string time_left(double seconds) {
  if (seconds >= 48 * 3600) return fmt::format("{:.0f} days", seconds / (24 * 3600));
  const auto whole = static_cast<int>(std::ceil(seconds));
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

progress_bar::progress_bar(std::uint64_t rounds)
    : rounds_(rounds), on_terminal_(isatty(STDERR_FILENO) != 0) {}

progress_bar::~progress_bar() {
  if (shown_ != began_) std::fputs("\r\033[K", stderr);
}

void progress_bar::show(std::uint64_t done) {
  if (!on_terminal_ || done == 0 || clock::now() - shown_ < std::chrono::milliseconds{200}) return;
  shown_ = clock::now();
  constexpr std::size_t width = 30;
  const double share = static_cast<double>(done) / static_cast<double>(rounds_);
  const double seconds = std::chrono::duration<double>(shown_ - began_).count();
  const std::string line = fmt::format(
      "\r[{:<{}}] {:3.0f}%  {:.1f}M rounds/s  {} left\033[K",
      std::string(static_cast<std::size_t>(share * width), '#'), width, std::floor(100 * share),
      static_cast<double>(done) / seconds / 1e6, time_left(seconds * (1 - share) / share));
  std::fputs(line.c_str(), stderr);
}

}  // namespace seedlot::commands
