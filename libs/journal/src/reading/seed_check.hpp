#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// Follows each server seed from its commitment to its reveal, in the chain's order.
class seed_check {
 public:
  explicit seed_check(store& records) : records_{&records} {}

  /// Returns the rule of provably fair play that the entry breaks, if any.
  [[nodiscard]] std::optional<std::string> follow(const entry& record);

  /// The seed of a round just followed, if a later entry reveals it, and otherwise null.
  [[nodiscard]] const std::string* revealed_for(const entry& step) const;

 private:
  struct active_seed {
    std::string player{};
    std::string client_seed{};
    std::int64_t next_nonce = 0;
    std::int64_t open_rounds = 0;
    std::optional<std::string> revealed{};
  };

  void follow_commitment(const entry& record);
  static std::optional<std::string> follow_step(const entry& step, active_seed& seed);

  store* records_;
  std::unordered_map<std::string, active_seed> active_;
};

}  // namespace seedlot::journal::detail
