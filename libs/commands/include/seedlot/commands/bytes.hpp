#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <seedlot/commands/command.hpp>
#include <seedlot/core/engine_ref.hpp>
#include <seedlot/text/output.hpp>

namespace seedlot::commands {

/// Writes 8-byte values, given in this machine's order, with their low bytes first.
void write_little_endian(text::output& out, std::span<const std::byte> values);

/// The arguments that both programs' `bytes` have: --count and -o.
struct bytes_options {
  void declare(command& bytes);

  std::optional<std::uint64_t> count;
  std::string path;
};

/// Writes the source's words with their low bytes first, without end if there is no count.
void write_bytes(const bytes_options& options, engine_ref source);

}  // namespace seedlot::commands
