#include "seed_check.hpp"

#include <fmt/format.h>

#include <seedlot/secure/fair.hpp>

#include "names.hpp"
#include "steps.hpp"

namespace seedlot::journal::detail {

std::optional<std::string> seed_check::follow(const entry& record) {
  const bool about_seed = record.kind == entry_kind::commitment ||
                          record.kind == entry_kind::client_seed ||
                          record.kind == entry_kind::reveal;
  // Under this id, a second commitment to one seed is a duplicate like any other.
  if (about_seed && (!is_fair(record) || record.id != seed_id(record.seal))) {
    return "it is not stored under its commitment and the provably fair scheme";
  }
  if (!is_fair(record) || record.kind == entry_kind::correction) return std::nullopt;
  if (record.kind == entry_kind::commitment) {
    follow_commitment(record);
    return std::nullopt;
  }

  const auto found = active_.find(record.seal);
  if (found == active_.end() || found->second.player != record.player) {
    return "its server seed is not an active one of its player";
  }
  active_seed& seed = found->second;
  if (record.kind == entry_kind::client_seed) {
    seed.client_seed = record.client_seed;
    return std::nullopt;
  }
  if (record.kind != entry_kind::reveal) return follow_step(record, seed);

  if (secure::commitment_of(record.material).bytes() != record.seal) {
    return "the revealed server seed does not match its commitment";
  }
  if (!seed.revealed) return "it is not the last entry about its server seed";
  if (seed.open_rounds != 0) return "it reveals a server seed on which an open round depends";
  active_.erase(found);
  return std::nullopt;
}

const std::string* seed_check::revealed_for(const entry& step) const {
  const auto found = active_.find(step.seal);
  return found != active_.end() && found->second.revealed ? &*found->second.revealed : nullptr;
}

void seed_check::follow_commitment(const entry& record) {
  active_seed seed{record.player};
  // A wrong reveal is left sealed here, to be reported when the chain gets to it.
  const auto newest = records_->last_of(record.id);
  if (newest && secure::commitment_of(newest->material).bytes() == record.seal) {
    seed.revealed = newest->material;
  }
  active_.insert_or_assign(record.seal, std::move(seed));
}

std::optional<std::string> seed_check::follow_step(const entry& step, active_seed& seed) {
  if (step.step != 0) {
    if (!is_open(step)) --seed.open_rounds;
    return std::nullopt;
  }
  if (step.client_seed != seed.client_seed) return "its client seed is not the player's choice";
  if (step.nonce != seed.next_nonce) {
    return fmt::format("it has nonce {}, where {} was next", step.nonce, seed.next_nonce);
  }
  ++seed.next_nonce;
  if (is_open(step)) ++seed.open_rounds;
  return std::nullopt;
}

}  // namespace seedlot::journal::detail
