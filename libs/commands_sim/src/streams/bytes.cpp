#include <seedlot/commands/bytes.hpp>
#include <seedlot/commands_sim.hpp>

#include <bit>

#include "stream_options.hpp"

namespace seedlot::commands {
namespace {

struct seeded_bytes_options {
  bytes_options bytes;
  stream_options stream;
};

/// Words whose low half is the earlier of two 32-bit outputs, which puts the bytes in order.
struct low_half_first {
  static constexpr std::uint64_t min() { return engine_ref::min(); }
  static constexpr std::uint64_t max() { return engine_ref::max(); }
  std::uint64_t operator()() const { return std::rotl(source(), 32); }
  void fill(std::span<std::uint64_t> out) const {
    source.fill(out);
    for (std::uint64_t& word : out) word = std::rotl(word, 32);
  }

  engine_ref source;
};

int run_bytes(const seeded_bytes_options& given) {
  given.stream.with_stream([&]<class Engine>(Engine& source) {
    low_half_first swapped{source};
    write_bytes(given.bytes, seedlot::detail::half_word_engine<Engine> ? engine_ref{swapped}
                                                                       : engine_ref{source});
  });
  return exit_status::done;
}

}  // namespace

void add_bytes(command& program) {
  auto bytes =
      program.subcommand("bytes", "Write an engine's outputs as bytes, in order and little-endian",
                         {"seedlot bytes --seed 42 --count 1e6 -o sample.bin",
                          "seedlot bytes --seed 42 --engine pcg64 | dieharder -g 200 -a"});
  auto& given = bytes.keep<seeded_bytes_options>();
  given.bytes.declare(bytes);
  given.stream.declare(bytes);
  bytes.run([&given] { return run_bytes(given); });
}

}  // namespace seedlot::commands
