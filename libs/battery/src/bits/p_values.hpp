#pragma once

#include <seedlot/battery/sequence_tester.hpp>

#include "bits/counts.hpp"

namespace seedlot::battery::detail {

/// Whether the test gives a p-value for sequences of `n` bits. NIST's program gives one wherever
/// there is a block to count, even where it is unsound.
[[nodiscard]] bool applies(bit_test test, std::size_t n, bool as_nist);

[[nodiscard]] p_value_list p_values_of(const sequence_counts& counts, bool as_nist);

}  // namespace seedlot::battery::detail
