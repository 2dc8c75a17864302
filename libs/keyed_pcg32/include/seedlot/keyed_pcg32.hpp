// PCG32 as a round scheme, for a team whose certificate names it. PCG32 is not cryptographic: its
// state can be recovered from a few outputs, and with it the rest of the round. Prefer
// `secure::chacha20()`. The isolation check reports a binary that uses this scheme.
#pragma once

#include <seedlot/core/detail/standard.hpp>

#include <seedlot/secure/scheme.hpp>

namespace seedlot::keyed_pcg32 {

/// "pcg32/1". The seed is key bytes 0 to 7 and the stream bytes 8 to 15, both little-endian. A word
/// is two outputs, the first in the high half.
[[nodiscard]] const secure::scheme& scheme() noexcept;

}  // namespace seedlot::keyed_pcg32
