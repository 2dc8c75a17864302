#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

namespace seedlot::journal {

/// The request contradicts what the journal holds. Nothing was recorded for it.
class conflict : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// For a host that runs games in another language to throw when it is being shut down. Unlike any
/// other exception from a game, it leaves no record. A game itself must never throw it, since that
/// would buy another roll.
class interrupted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The store failed. The request may or may not be on record, and nothing of it has been shown:
/// sending the same request again is safe, and tells which.
class store_error : public std::system_error {
 public:
  store_error(std::errc cause, const std::string& message)
      : std::system_error{std::make_error_code(cause)}, message_{message} {}

  [[nodiscard]] const char* what() const noexcept override { return message_.what(); }

 private:
  std::runtime_error message_;  // unlike a string, it is copied without throwing
};

}  // namespace seedlot::journal
