// Dealers in processes of their own, which report each outcome as soon as they could show it.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include <seedlot/journal.hpp>

namespace seedlot::journal {

using show_function = std::function<void(const result&)>;

class dealing_process {
 public:
  explicit dealing_process(const std::function<void(const show_function&)>& work);

  [[nodiscard]] pid_t id() const { return process_; }

  /// Waits for the next report. False at the end of the process, or once the time is up.
  bool listen(int milliseconds = -1);

  void kill() const;

  /// Waits for the end, adds the reports to `shown`, and returns the status.
  int finish(std::string& shown);

 private:
  pid_t process_ = 0;
  int reports_ = -1;
  std::string shown_;
};

/// Expects each reported step to be on record as shown, and returns how many there were.
std::size_t expect_on_record(const std::string& shown, const std::vector<entry>& all);

/// Shows seven steps: a plain round, a provably fair one, a batch of two, and one with decisions.
void play_a_mixture(dealer& house, const std::string& stem, const show_function& show,
                    const std::string& player = "p1");

}  // namespace seedlot::journal
