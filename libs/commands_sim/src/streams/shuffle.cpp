#include <seedlot/core/shuffle.hpp>

#include <algorithm>
#include <string_view>

#include <seedlot/commands_sim.hpp>
#include <seedlot/core/reservoir.hpp>
#include <seedlot/text/input.hpp>
#include <seedlot/text/output.hpp>

#include "stream_options.hpp"

namespace seedlot::commands {
namespace {

struct shuffle_options {
  std::string input = "-";
  std::string path;
  std::optional<std::uint64_t> count;
  stream_options stream;
};

/// Up to and including the first new line, or everything if there is none.
std::string_view first_line(std::string_view text) {
  return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

void write_shuffled(text::input& file, text::output& out, const shuffle_options& given) {
  std::string text = file.read_all();
  if (!text.empty() && text.back() != '\n') text += '\n';
  std::vector<std::string_view> lines;
  lines.reserve(static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')));
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(lines.back().size())) {
    lines.push_back(first_line(rest));
  }
  given.stream.with_stream([&](auto& source) { seedlot::shuffle(lines, source); });

  constexpr std::size_t ahead = 24;  // the lines now lie all over memory
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i + ahead < lines.size()) __builtin_prefetch(lines[i + ahead].data());
    out.write(lines[i]);
  }
}

/// A line that is passed over is never held, however long it is.
void offer_lines(text::input& file, reservoir<std::string>& kept, engine auto& source) {
  std::string chunk(1 << 16, '\0');
  std::string* line = nullptr;
  bool at_start = true;
  while (const std::size_t got = file.read(chunk.data(), chunk.size())) {
    for (std::string_view rest{chunk.data(), got}; !rest.empty();) {
      const std::string_view piece = first_line(rest);
      if (at_start) line = kept.admit(source);
      if (line != nullptr) line->append(piece);
      at_start = piece.back() == '\n';
      rest.remove_prefix(piece.size());
    }
  }
  if (!at_start && line != nullptr) *line += '\n';
}

void write_sample(text::input& file, text::output& out, const shuffle_options& given) {
  reservoir<std::string> kept{*given.count};
  given.stream.with_stream([&](auto& source) { offer_lines(file, kept, source); });

  for (const std::string& line : kept.items()) out.write(line);
}

int run_shuffle(const shuffle_options& given) {
  text::input file{given.input};
  text::output out{given.path, {given.input}};
  (given.count ? write_sample : write_shuffled)(file, out, given);
  out.finish();
  return exit_status::done;
}

}  // namespace

void add_shuffle(command& program) {
  auto shuffle = program.subcommand(
      "shuffle", "Put lines in a random order that a seed repeats",
      {"seedlot shuffle deck.txt --seed 42", "seq 1000000 | seedlot shuffle --seed 42 -n 5"});
  auto& given = shuffle.keep<shuffle_options>();
  shuffle.positional("FILE", given.input, "standard input if left out");
  shuffle.option("-n", "K", given.count, "write only K lines, and hold only those in memory");
  shuffle.option("-o,--output", "FILE", given.path, "write to this file");
  given.stream.declare(shuffle);
  shuffle.run([&given] { return run_shuffle(given); });
}

}  // namespace seedlot::commands
