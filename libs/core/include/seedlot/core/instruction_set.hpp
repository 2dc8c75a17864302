#pragma once

#include <span>
#include <string_view>

#include <seedlot/core/detail/standard.hpp>

namespace seedlot {

/// The code paths of bulk fills. Every one gives the same values.
enum class instruction_set { scalar, neon, avx2, avx512 };

/// "scalar", "neon", "avx2" or "avx512".
[[nodiscard]] std::string_view name_of(instruction_set set);

/// Those that this build and this processor can run, slowest first.
[[nodiscard]] std::span<const instruction_set> available_instruction_sets();

/// The fastest available one, unless `use_instruction_set` chose another or the environment
/// variable SEEDLOT_ISA names another that is available. Any other name gets a line on standard
/// error, and is no reason to fail, since no value depends on it.
[[nodiscard]] instruction_set active_instruction_set();

/// Chooses the path for the whole process, for tests and benchmarks. Throws if it is not available.
void use_instruction_set(instruction_set set);

}  // namespace seedlot
