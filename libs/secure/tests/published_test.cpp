// Other people's published outcomes; published_outcomes.tsv gives the origin of each.

#include <gtest/gtest.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>

#include <seedlot/secure.hpp>

namespace seedlot::secure {
namespace {

struct published_case {
  std::string kind;
  std::string origin;
  std::string secret;       ///< The server seed, or a crash game's hash.
  std::string public_seed;  ///< The client seed, or the salt.
  std::uint64_t nonce = 0;
  std::uint32_t size = 0;
  std::uint32_t first_tile = 0;
  std::string answer;
};

published_case parse_case(const std::string& line) {
  published_case row;
  std::istringstream in{line};
  for (auto* text : {&row.kind, &row.origin, &row.secret, &row.public_seed}) {
    std::getline(in, *text, '\t');
  }
  in >> row.nonce >> row.size >> row.first_tile >> std::ws;
  std::getline(in, row.answer);
  return row;
}

template <class Text>
std::string spaced(std::size_t count, Text text_at) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += (i == 0 ? "" : " ") + text_at(i);
  return text;
}

std::string text_of(std::vector<std::uint32_t> numbers, bool sorted) {
  if (sorted) std::sort(numbers.begin(), numbers.end());
  return spaced(numbers.size(), [&](std::size_t i) { return std::to_string(numbers[i]); });
}

std::string text_of(const std::vector<fair::card>& cards) {
  return spaced(cards.size(), [&](std::size_t i) { return cards[i].name(); });
}

template <class... Format>
std::string decimal(double value, Format... format) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format...).ptr};
}

std::string stream_bytes(round_stream& stream, std::size_t count) {
  std::string bytes;
  while (bytes.size() < count) {
    const std::uint64_t word = stream();
    for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(word >> shift);
  }
  return bytes;
}

std::string crash_answer(const published_case& row) {
  const digest hash = digest::from_hex(row.secret);
  if (row.kind == "chain_previous_hash") return fair::previous_hash(hash).hex();
  if (row.kind == "chain_steps") {
    const auto steps = fair::steps_between(hash, digest::from_hex(row.answer), row.size);
    return steps == row.size ? row.answer : "not reached in exactly that many steps";
  }
  if (row.kind == "stake_crash_untruncated") {
    return decimal(fair::uncut_stake_crash_point(hash, row.public_seed));
  }
  const auto formula =
      row.kind == "stake_crash" ? fair::crash_formula::stake : fair::crash_formula::bustabit;
  return fair::two_decimals(fair::crash_point(formula, hash, row.public_seed));
}

std::string our_answer(const published_case& row) {
  const std::string& kind = row.kind;
  const bool sorted = kind.ends_with("_sorted");
  auto stream = replay_fair(row.secret, row.public_seed, row.nonce);
  if (kind == "dice") return fair::two_decimals(fair::dice(stream));
  if (kind == "limbo") return fair::two_decimals(fair::limbo(stream));
  if (kind == "roulette") return std::to_string(fair::roulette(stream));
  if (kind == "wheel") return std::to_string(fair::wheel(stream, row.size));
  if (kind == "plinko") return fair::plinko(stream, row.size);
  if (kind == "cards") return text_of(fair::cards(stream, row.size));
  if (kind == "video_poker") return text_of(fair::video_poker(stream));
  if (kind == "commitment") return commitment_of(row.secret).hex();
  if (kind.starts_with("keno")) return text_of(fair::keno(stream), sorted);
  if (kind.starts_with("mines")) {
    return text_of(fair::mines(stream, row.size, row.first_tile), sorted);
  }
  if (kind == "hmacs") {
    return spaced(row.size, [&](std::size_t) { return to_hex(stream_bytes(stream, 32)); });
  }
  if (kind == "bytes") {
    const std::string bytes = stream_bytes(stream, row.size);
    return spaced(row.size, [&](std::size_t i) { return std::to_string(bytes[i] & 0xFF); });
  }
  if (kind == "floats12") {
    fair::reader values{stream};
    return spaced(row.size, [&](std::size_t) {
      return decimal(values.next() / 0x1p32, std::chars_format::fixed, 12);
    });
  }
  return crash_answer(row);
}

TEST(ProvablyFair, GivesEveryPublishedOutcome) {
  std::ifstream file{SEEDLOT_PUBLISHED_OUTCOMES};
  int checked = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    const published_case row = parse_case(line);
    EXPECT_EQ(our_answer(row), row.answer) << line;
    ++checked;
  }
  EXPECT_EQ(checked, 107);
}

}  // namespace
}  // namespace seedlot::secure
