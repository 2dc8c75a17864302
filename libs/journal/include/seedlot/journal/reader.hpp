#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <seedlot/journal/entry.hpp>
#include <seedlot/journal/receipt.hpp>

namespace seedlot::journal {

namespace detail {
class store;
}

struct selection {
  std::optional<std::string> player{};
  /// The first time to include.
  std::optional<std::int64_t> from{};
  /// The first time to leave out.
  std::optional<std::int64_t> before{};
  /// Only the first entries of the rounds that await a decision.
  bool open_only = false;
};

/// All that the journal knows of one round.
struct round_record {
  /// In the order of their steps, corrections last. Never empty.
  std::vector<entry> entries{};
  /// A provably fair round's server seed, once it has been revealed.
  std::optional<std::string> server_seed{};
  /// The definition of its game, if that has one.
  std::optional<entry> definition{};
  /// The sequence number of the first of these entries that does not match its own hash.
  std::optional<std::int64_t> edited{};
};

/// Reads a journal, also while dealers write to it. It never creates or changes one, never reads
/// a secret, and serves one thread at a time. Failures of the store throw `store_error`.
class reader {
 public:
  /// Takes the addresses that a dealer takes. Throws std::invalid_argument if there is no journal
  /// there, or one of another format.
  explicit reader(std::string_view address);
  reader(const reader&) = delete;
  reader(reader&& other) noexcept;
  reader& operator=(const reader&) = delete;
  reader& operator=(reader&& other) noexcept;
  ~reader();

  /// The receipt of the newest entry.
  [[nodiscard]] receipt head();

  [[nodiscard]] std::optional<round_record> find_round(std::string_view id);

  /// The first entries of the rounds that await a decision, oldest first.
  [[nodiscard]] std::vector<entry> open_rounds();

  /// Visits what was recorded before the call, in constant memory: the whole journal in the
  /// chain's order, or a part of it in order of time.
  void for_each(const selection& wanted, const std::function<void(const entry&)>& visit);

  /// For the library's own use.
  [[nodiscard]] detail::store& store() noexcept { return *store_; }

 private:
  std::unique_ptr<detail::store> store_;
};

}  // namespace seedlot::journal
