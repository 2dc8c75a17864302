// Receipts, times, hex, server seeds, a round's material and the search for engines in a binary.

#include <algorithm>
#include <stdexcept>

#include <seedlot/journal.hpp>
#include <seedlot/secure.hpp>
#include <seedlot/testing/fuzzing.hpp>

namespace seedlot::testing {
namespace {

void read_receipt(std::string_view input) {
  const auto read = journal::receipt::parse(input);
  must(journal::receipt::parse(read.text()) == read, "a receipt survives being written");
}

void read_time(std::string_view input) {
  const std::int64_t time = journal::parse_time(input);
  const std::string text = journal::format_time(time);
  // An offset can carry a time out of the years of four digits.
  if (text[0] == '-' || text[4] != '-') return;
  must(journal::parse_time(text) == time, "a time survives being written");
}

void read_hex(std::string_view input) {
  must(secure::from_hex(secure::to_hex(input)) == input, "bytes survive hex");
  must(2 * secure::from_hex(input).size() == input.size(), "two digits give a byte");
  must(secure::server_seed::restore(input).reveal() == input, "a server seed is its text");
}

void read_material(std::string_view input) {
  for (const secure::scheme* scheme : {&secure::logged(), &secure::chacha20()}) {
    auto stream = scheme->resume(input);
    stream.discard(input.size() / 8);
    must(stream.material() == input, "a resumed round keeps its material");
  }
}

/// The file is read in windows of 64 KiB, and the second copy lies across the end of the first.
void find_engines(std::string_view input) {
  std::string binary = "MZ" + std::string(64, '\0');
  const auto early = secure::simulation_engines_in(as_file(binary + std::string{input}));
  binary.resize((std::size_t{1} << 16U) - std::min<std::size_t>(input.size() / 2, 60'000));
  must(secure::simulation_engines_in(as_file(binary.append(input))) == early,
       "a marker is found wherever it lies");
  static_cast<void>(secure::simulation_engines_in(as_file(input)));
}

}  // namespace

void fuzz(std::string_view input) {
  for (const auto read : {read_receipt, read_time, read_hex, read_material, find_engines}) {
    try {
      read(input);
    } catch (const std::invalid_argument& refusal) {
      must(*refusal.what() != '\0', "a refusal has a message");
    }
  }
}

}  // namespace seedlot::testing
