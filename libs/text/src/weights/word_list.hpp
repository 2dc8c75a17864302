#pragma once

#include <string_view>
#include <unordered_set>

#include <seedlot/text/split.hpp>

namespace seedlot::text {

/// Words and phrases as `plain_words` gives them.
class word_list {
 public:
  /// The entries are parted by commas, in text that outlives the list.
  explicit word_list(std::string_view entries) {
    for (const std::string_view entry : split(entries, ",")) entries_.insert(entry);
  }

  [[nodiscard]] bool has(std::string_view phrase) const { return entries_.contains(phrase); }
  [[nodiscard]] bool has_a_word_of(std::string_view phrase) const {
    while (!phrase.empty()) {
      if (has(take_word(phrase))) return true;
    }
    return false;
  }

 private:
  std::unordered_set<std::string_view> entries_;
};

}  // namespace seedlot::text
