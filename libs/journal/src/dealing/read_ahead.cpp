#include "read_ahead.hpp"

#include "steps.hpp"

namespace seedlot::journal::detail {
namespace {

template <class Map>
std::vector<std::string_view> keys_of(const Map& map) {
  std::vector<std::string_view> keys;
  keys.reserve(map.size());
  for (const auto& element : map) keys.push_back(element.first);
  return keys;
}

}  // namespace

void read_ahead::fetch(store& records) {
  for (entry& found : records.entries_of_all(keys_of(rounds_))) {
    rounds_[found.id].push_back(std::move(found));
  }
  for (const auto& [id, entries] : rounds_) {
    if (entries.empty() || !is_open(entries.back())) continue;
    const entry& last = entries.back();
    keep_secret(is_fair(last) ? secret_kind::seed : secret_kind::round,
                is_fair(last) ? last.player : id);
  }
  for (const secret_kind kind : {secret_kind::round, secret_kind::seed}) {
    secret_map& kept = secrets_of(kind);
    for (auto& [owner, found] : records.find_secrets(kind, keys_of(kept))) {
      kept[owner] = std::move(found);
    }
  }
}

std::optional<std::vector<entry>> read_ahead::take_round(const std::string& id) {
  if (rounds_.empty()) return std::nullopt;
  auto taken = rounds_.extract(id);
  if (!taken) return std::nullopt;
  return std::move(taken.mapped());
}

std::optional<secret>* read_ahead::kept_secret(secret_kind kind, const std::string& owner) {
  const auto found = secrets_of(kind).find(owner);
  return found == secrets_of(kind).end() ? nullptr : &found->second;
}

}  // namespace seedlot::journal::detail
