#include <seedlot/commands/bytes.hpp>

#include <seedlot/commands_live.hpp>
#include <seedlot/secure/generator.hpp>

#include "source_option.hpp"

namespace seedlot::commands {
namespace {

struct live_bytes_options {
  bytes_options bytes;
  source_option source;
};

/// The starts of one round after another, since those are the words that games see.
class successive_rounds {
 public:
  explicit successive_rounds(const secure::scheme& scheme)
      : scheme_{scheme}, round_{scheme.deal()} {}

  static constexpr std::uint64_t min() { return secure::round_stream::min(); }
  static constexpr std::uint64_t max() { return secure::round_stream::max(); }
  std::uint64_t operator()() {
    if (round_.draws() == words_per_round) round_ = scheme_.deal();
    return round_();
  }

 private:
  static constexpr std::uint64_t words_per_round = 64;

  const secure::scheme& scheme_;
  secure::live_stream round_;
};

int run_live_bytes(const live_bytes_options& given) {
  if (const secure::scheme* scheme = given.source.scheme()) {
    successive_rounds source{*scheme};
    write_bytes(given.bytes, source);
  } else {
    secure::generator source;
    write_bytes(given.bytes, source);
  }
  return exit_status::done;
}

}  // namespace

void add_live_bytes(command& program) {
  auto bytes = program.subcommand("bytes", "Write the production generator's raw output",
                                  {"seedlot-live bytes --count 12000000 -o raw.bin",
                                   "seedlot-live bytes --scheme chacha20 | RNG_test stdin64"});
  auto& given = bytes.keep<live_bytes_options>();
  given.bytes.declare(bytes);
  given.source.declare(bytes, "chacha20 and log deal a new round every 64 words");
  bytes.run([&given] { return run_live_bytes(given); });
}

}  // namespace seedlot::commands
