#pragma once

#include <optional>

#include <seedlot/journal/verify.hpp>

#include "store/store.hpp"

namespace seedlot::journal::detail {

/// Follows the hash chain from a journal's start, and says in what way it breaks.
class chain_check {
 public:
  chain_check(store& records, const verify_options& options);

  /// The highest sequence number to scan.
  [[nodiscard]] std::int64_t last() const noexcept { return extent_.highest; }
  /// The newest entry found sound.
  [[nodiscard]] const receipt& reached() const noexcept { return reached_; }

  [[nodiscard]] std::optional<fault> follow(const entry& record);
  /// After the last entry, compares with the stored head and with the outside evidence.
  [[nodiscard]] std::optional<fault> finish() const;

 private:
  [[nodiscard]] fault diagnose(const entry& found) const;
  [[nodiscard]] std::optional<fault> compare_with_receipt(const receipt& wanted) const;
  void note_evidence();

  store* records_;
  const verify_options* options_;
  extent extent_;
  receipt reached_;
  bool head_passed_ = false;
  bool receipt_passed_ = false;
};

}  // namespace seedlot::journal::detail
