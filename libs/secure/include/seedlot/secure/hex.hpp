// Keys, seeds and digests are shown and typed in hex.
#pragma once

#include <seedlot/text/hex.hpp>

namespace seedlot::secure {

using text::from_hex;
using text::to_hex;

}  // namespace seedlot::secure
