// How a run is carried out, and how it fails. Nothing here changes a round's result.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

#include <seedlot/core/threads.hpp>
#include <seedlot/runner/cluster.hpp>

namespace seedlot::runner {

struct options {
  /// 0 for `default_threads()`. 1 starts no thread.
  unsigned threads = 0;
  /// Once this is true the run ends soon, with the rounds from the first up to some id complete.
  const std::atomic<bool>* stop = nullptr;
  /// Called now and then, on the calling thread, with the number of rounds complete.
  std::function<void(std::uint64_t)> progress = {};
  /// The ranks that share the run. Each must make the same call, and each gets the whole result.
  runner::cluster* cluster = nullptr;
  /// What is played, such as a game's hash. Ranks that disagree on it, or on the plan, are refused.
  std::string job = {};
};

/// The exception of the lowest round that threw.
class round_error : public std::runtime_error {
 public:
  round_error(std::uint64_t id, const std::string& message, std::exception_ptr cause = nullptr)
      : std::runtime_error("round " + std::to_string(id) + ": " + message),
        id_(id),
        message_size_(message.size()),
        cause_(std::move(cause)) {}

  [[nodiscard]] std::uint64_t id() const { return id_; }

  /// `what()` without the id.
  [[nodiscard]] std::string message() const {
    const std::string whole = what();
    return whole.substr(whole.size() - message_size_);
  }

  /// What the round threw; null if another rank played it.
  [[nodiscard]] std::exception_ptr cause() const { return cause_; }

 private:
  std::uint64_t id_;
  std::size_t message_size_;
  std::exception_ptr cause_;
};

}  // namespace seedlot::runner
