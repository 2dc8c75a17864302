#pragma once

#include <memory>
#include <span>

#include <seedlot/journal/dealer.hpp>

#include "task.hpp"
#include "transaction.hpp"

namespace seedlot::journal::detail {

/// A dealer's connection. It takes one group at a time through a transaction, as often as needed.
class writer {
 public:
  writer(std::string_view address, const dealer_options& options);

  [[nodiscard]] const std::string& journal_id() const noexcept { return journal_id_; }

  /// Afterwards each task has either been applied in a committed transaction, or has an error.
  void write(std::span<const std::shared_ptr<task>> group) noexcept;

 private:
  void write_or_throw(std::span<const std::shared_ptr<task>> group);
  /// False if the guards have been touched, and so nothing was done.
  bool attempt(std::span<const std::shared_ptr<task>> group, bool careful);
  void reconnect();
  void look_over_or_stop();
  [[noreturn]] void stop_for_lost_history();
  [[noreturn]] void stop(std::string why);

  std::string address_;
  std::chrono::milliseconds patience_;
  /// Null while the connection is lost.
  std::unique_ptr<store> records_;
  std::string journal_id_;
  /// The newest head seen, which the journal must never be without again.
  receipt known_head_;
  /// Why this dealer will never deal again.
  std::optional<std::string> stopped_;
  version_set defined_;
};

}  // namespace seedlot::journal::detail
