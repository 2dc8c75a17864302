#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <seedlot/secure/sha256.hpp>

namespace seedlot::journal {

/// Names one entry and, through the chain, everything before it. Kept outside the journal, it
/// exposes a restored backup, a cut tail and a rewritten chain.
struct receipt {
  /// The journal's id: 32 hex digits, drawn when it was created.
  std::string journal{};
  /// Entries count from 1. An empty journal's head is 0.
  std::int64_t sequence = 0;
  secure::digest hash{};

  /// "JOURNAL:SEQUENCE:HASH".
  [[nodiscard]] std::string text() const;
  /// Reads what `text` wrote, or throws std::invalid_argument.
  [[nodiscard]] static receipt parse(std::string_view text);

  friend bool operator==(const receipt&, const receipt&) = default;
};

}  // namespace seedlot::journal
