// How an open round and an active server seed are ended from outside the game.
#pragma once

#include "transaction.hpp"

namespace seedlot::journal::detail {

/// Appends the cancellation of the open round whose newest step is `last`.
const entry& cancel_round(transaction& work, const entry& last, std::string_view reason);

/// Appends the reveal of `seed`, of which `newest` is the newest entry.
const entry& retire_seed(transaction& work, const entry& newest, const secret& seed);

}  // namespace seedlot::journal::detail
