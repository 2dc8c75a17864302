// The dealer's provably fair state. A server seed's entries are its commitment, the client seeds
// chosen for it, and its reveal.
#include <fmt/format.h>

#include <seedlot/journal/dealer.hpp>
#include <seedlot/secure/fair.hpp>

#include "commit_queue.hpp"
#include "endings.hpp"
#include "names.hpp"

namespace seedlot::journal {
namespace {

using detail::secret;
using detail::secret_kind;

entry newest_about_seed(detail::transaction& work, std::string_view player,
                        std::string_view commitment) {
  auto newest = work.last_of(detail::seed_id(commitment));
  if (!newest || newest->player != player) {
    throw conflict{fmt::format("player '{}' has no server seed with the commitment {}", player,
                               secure::digest::from_bytes(commitment).hex())};
  }
  return std::move(*newest);
}

secret active_seed_behind(detail::transaction& work, const entry& newest) {
  auto active = work.find_secret(secret_kind::seed, newest.player);
  if (!active || secure::commitment_of(active->value).bytes() != newest.seal) {
    throw conflict{fmt::format(
        "the server seed with the commitment {} is not the active one of player '{}'; commit_seed "
        "gives that",
        secure::digest::from_bytes(newest.seal).hex(), newest.player)};
  }
  return std::move(*active);
}

entry seed_entry(entry_kind kind, std::int64_t step, std::string_view player, const secret& seed) {
  return {.kind = kind,
          .id = detail::seed_id(seed.seal),
          .step = step,
          .scheme = std::string{secure::fair_scheme_name},
          .seal = seed.seal,
          .nonce = seed.next_nonce,
          .player = std::string{player},
          .client_seed = seed.client_seed};
}

/// The player's active seed, which is `fresh` if there was none.
seed_state active_or_fresh(detail::transaction& work, std::string_view player,
                           const secure::server_seed& fresh) {
  auto seed = work.find_secret(secret_kind::seed, std::string{player});
  if (!seed) {
    seed = secret{std::string{fresh.commitment().bytes()}, std::string{fresh.reveal()}};
    work.append_new(seed_entry(entry_kind::commitment, 0, player, *seed));
    work.put_secret(secret_kind::seed, std::string{player}, *seed);
  }
  const entry newest = newest_about_seed(work, player, seed->seal);
  return {secure::digest::from_bytes(seed->seal),
          seed->client_seed,
          seed->next_nonce,
          {work.head().journal, newest.sequence, newest.hash}};
}

}  // namespace

const entry& detail::retire_seed(transaction& work, const entry& newest, const secret& seed) {
  entry reveal = seed_entry(entry_kind::reveal, newest.step + 1, newest.player, seed);
  reveal.material = seed.value;
  work.erase_secret(secret_kind::seed, newest.player);
  return work.append_new(std::move(reveal));
}

seed_state dealer::commit_seed(std::string_view player) {
  detail::check_name(player, "the player reference");
  const secure::server_seed fresh = secure::server_seed::generate();
  seed_state state;
  queue_->perform([&](detail::transaction& work) { state = active_or_fresh(work, player, fresh); });
  return state;
}

seed_state dealer::set_client_seed(std::string_view player, const secure::digest& commitment,
                                   std::string_view client_seed) {
  detail::check_name(player, "the player reference");
  detail::check_filled(client_seed, secure::max_client_seed_size, "the client seed");
  seed_state state;
  queue_->perform([&](detail::transaction& work) {
    entry newest = newest_about_seed(work, player, commitment.bytes());
    secret seed = active_seed_behind(work, newest);
    if (seed.client_seed != client_seed) {
      seed.client_seed = client_seed;
      newest = work.append_new(seed_entry(entry_kind::client_seed, newest.step + 1, player, seed));
      work.advance_seed(std::string{player}, seed);
    }
    state = {commitment,
             seed.client_seed,
             seed.next_nonce,
             {work.head().journal, newest.sequence, newest.hash}};
  });
  return state;
}

rotation dealer::rotate_seed(std::string_view player, const secure::digest& commitment) {
  detail::check_name(player, "the player reference");
  const secure::server_seed fresh = secure::server_seed::generate();
  rotation done;
  queue_->perform([&](detail::transaction& work) {
    entry newest = newest_about_seed(work, player, commitment.bytes());
    if (newest.kind != entry_kind::reveal) {
      const secret seed = active_seed_behind(work, newest);
      if (const auto open = work.open_round_under(seed.seal)) {
        throw conflict{
            fmt::format("the open round '{}' depends on the server seed of player '{}'; settle or "
                        "cancel it before rotating",
                        *open, player)};
      }
      newest = detail::retire_seed(work, newest, seed);
    }
    done = {newest.material, active_or_fresh(work, player, fresh)};
  });
  return done;
}

}  // namespace seedlot::journal
