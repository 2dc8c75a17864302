#include "secret_check.hpp"

#include <fmt/format.h>

#include "names.hpp"
#include "steps.hpp"

namespace seedlot::journal::detail {

void secret_check::follow(const entry& record) {
  const int opened = rounds_opened_by(record);
  if (opened > 0) rounds_[record.id] = {record.id, record.sequence};
  if (opened < 0) rounds_.erase(record.id);
  if (record.kind == entry_kind::commitment) seeds_[record.player] = {record.id, record.sequence};
  if (record.kind == entry_kind::reveal) seeds_.erase(record.player);
}

std::optional<fault> secret_check::finish(store& records) {
  auto found = first_without_secret(records, secret_kind::round, rounds_);
  return found ? found : first_without_secret(records, secret_kind::seed, seeds_);
}

std::optional<fault> secret_check::first_without_secret(store& records, secret_kind kind,
                                                        holders& waiting) {
  if (waiting.empty()) return std::nullopt;
  for (const std::string& owner : records.owners_of(kind)) waiting.erase(owner);
  for (const auto& [owner, first] : waiting) {
    // A dealer may have ended it since the chain was read.
    const std::optional<entry> last = records.last_of(first.id);
    const bool round = kind == secret_kind::round;
    if (!last || (round ? !is_open(*last) : last->kind == entry_kind::reveal)) continue;
    return fault{
        fault_kind::missing_secret, first.sequence, first.id,
        round ? fmt::format("the open round {} has lost its secret, so it can only be cancelled",
                            in_quotes(owner))
              : fmt::format(
                    "the active server seed of player {} is lost, so it can never be revealed",
                    in_quotes(owner))};
  }
  return std::nullopt;
}

}  // namespace seedlot::journal::detail
