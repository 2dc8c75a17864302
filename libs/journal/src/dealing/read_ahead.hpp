#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// Fetches what a group is going to read in a few queries. Task by task, each read would be a round
/// trip to the server while the head is locked.
class read_ahead {
 public:
  /// The round's entries and, if it is open, the secret behind it.
  void expect_round(const std::string& id) { rounds_[id]; }
  /// Makes a place for the secret, which `fetch` fills if it is still to come.
  std::optional<secret>& keep_secret(secret_kind kind, const std::string& owner) {
    return secrets_of(kind)[owner];
  }
  void fetch(store& records);

  /// Hands over what was fetched for the round, if anything was, and forgets it.
  std::optional<std::vector<entry>> take_round(const std::string& id);

  /// Where the secret, or its absence, is kept up to date. Null if it has no place.
  std::optional<secret>* kept_secret(secret_kind kind, const std::string& owner);

 private:
  using secret_map = std::unordered_map<std::string, std::optional<secret>>;

  secret_map& secrets_of(secret_kind kind) { return secrets_.at(static_cast<std::size_t>(kind)); }

  std::unordered_map<std::string, std::vector<entry>> rounds_;
  std::array<secret_map, 2> secrets_;
};

}  // namespace seedlot::journal::detail
