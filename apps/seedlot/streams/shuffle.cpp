#include <seedlot/core/shuffle.hpp>

#include <cstring>
#include <string_view>

#include <seedlot/cli/input.hpp>
#include <seedlot/cli/output.hpp>

#include "stream_options.hpp"

namespace seedlot::app {
namespace {

struct shuffle_options {
  std::string input;
  std::string path;
  std::optional<std::uint64_t> count;
  stream_options stream;
};

/// The whole input, ending in a new line unless it is empty.
std::string read_lines(cli::input& file) {
  constexpr std::size_t chunk = 1 << 20;
  std::string text;
  for (std::size_t got = chunk; got == chunk;) {
    const std::size_t before = text.size();
    text.resize(before + chunk);
    got = file.read(text.data() + before, chunk);
    text.resize(before + got);
  }
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

int run_shuffle(const shuffle_options& given) {
  cli::input file{given.input};
  const std::string text = read_lines(file);
  std::vector<std::string_view> lines;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(lines.back().size())) {
    lines.push_back(rest.substr(0, rest.find('\n') + 1));
  }
  given.stream.with_stream([&](auto& source) { seedlot::shuffle(lines, source); });
  if (given.count && *given.count < lines.size()) lines.resize(*given.count);

  cli::output out{given.path};
  for (const std::string_view line : lines) out.write(line);
  out.finish();
  return cli::done;
}

}  // namespace

void add_shuffle(cli::command& program) {
  auto shuffle = program.subcommand(
      "shuffle", "Put lines in a random order that a seed repeats",
      {"seedlot shuffle deck.txt --seed 42", "seq 1000000 | seedlot shuffle --seed 42 -n 5"});
  auto& given = shuffle.keep<shuffle_options>();
  shuffle.positional("FILE", given.input, "standard input if left out");
  shuffle.option("-n", "K", given.count, "write only K lines, and hold only those in memory");
  shuffle.option("-o,--output", "FILE", given.path, "write to this file, which may be the input");
  given.stream.declare(shuffle);
  shuffle.run([&given] { return run_shuffle(given); });
}

}  // namespace seedlot::app
