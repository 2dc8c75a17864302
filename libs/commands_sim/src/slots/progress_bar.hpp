#pragma once

#include <chrono>
#include <cstdint>

namespace seedlot::commands {

/// One line on standard error, if that is a terminal. It is wiped at the end.
class progress_bar {
 public:
  explicit progress_bar(std::uint64_t rounds);
  progress_bar(const progress_bar&) = delete;
  progress_bar& operator=(const progress_bar&) = delete;
  ~progress_bar();

  void show(std::uint64_t done);

 private:
  using clock = std::chrono::steady_clock;

  std::uint64_t rounds_;
  bool on_terminal_;
  clock::time_point began_ = clock::now();
  clock::time_point shown_ = began_;
};

}  // namespace seedlot::commands
