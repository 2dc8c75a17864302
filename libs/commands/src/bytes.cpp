#include <seedlot/commands/bytes.hpp>

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <vector>

namespace seedlot::commands {

void write_little_endian(text::output& out, std::span<const std::byte> values) {
  const std::string_view bytes{reinterpret_cast<const char*>(values.data()), values.size()};
  if constexpr (std::endian::native == std::endian::little) {
    out.write(bytes);
  } else {
    for (std::size_t i = 0; i < bytes.size(); i += 8) {
      out.commit(std::reverse_copy(&bytes[i], &bytes[i] + 8, out.reserve(8)));
    }
  }
}

void bytes_options::declare(command& bytes) {
  bytes.option("--count", "BYTES", count, "how many bytes; endless if left out");
  bytes.option("-o,--output", "FILE", path, "write to this file; needs --count");
}

void write_bytes(const bytes_options& options, engine_ref source) {
  const bool to_file = !options.path.empty() && options.path != "-";
  if (!options.count && to_file) {
    throw std::invalid_argument("endless bytes would fill the disk; give --count with -o");
  }
  if (!options.count && isatty(STDOUT_FILENO) != 0) {
    throw std::invalid_argument("endless bytes are not for a terminal; pipe them or give --count");
  }
  text::output out{options.path};
  std::vector<std::uint64_t> block(1 << 15);
  for (std::uint64_t left = options.count.value_or(~0ULL) / 8; left != 0;) {
    const auto words = std::span(block).first(std::min<std::uint64_t>(left, block.size()));
    source.fill(words);
    write_little_endian(out, std::as_bytes(words));
    left -= words.size();
  }
  if (const std::uint64_t odd_bytes = options.count.value_or(0) % 8; odd_bytes != 0) {
    const std::uint64_t word = source();
    char* to = out.reserve(8);
    for (std::uint64_t i = 0; i < odd_bytes; ++i) *to++ = static_cast<char>(word >> 8 * i);
    out.commit(to);
  }
  out.finish();
}

}  // namespace seedlot::commands
