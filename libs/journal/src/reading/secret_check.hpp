#pragma once

#include <map>
#include <optional>
#include <string>

#include <seedlot/journal/verify.hpp>

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// Finds an open round or an active server seed whose secret is gone. It reads no secret.
class secret_check {
 public:
  void follow(const entry& record);

  /// After the last entry.
  [[nodiscard]] std::optional<fault> finish(store& records);

 private:
  struct holder {
    std::string id;
    std::int64_t sequence = 0;
  };
  /// By the owner of the secret.
  using holders = std::map<std::string, holder>;

  static std::optional<fault> first_without_secret(store& records, secret_kind kind,
                                                   holders& waiting);

  holders rounds_;
  holders seeds_;
};

}  // namespace seedlot::journal::detail
