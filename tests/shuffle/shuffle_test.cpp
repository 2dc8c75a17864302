#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <seedlot/core/reservoir.hpp>
#include <seedlot/core/shuffle.hpp>
#include <seedlot/sim/rng.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::testing {
namespace {

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line;
  return text;
}

/// Short and empty lines, bytes that are not text, and lines longer than the program's buffers.
std::vector<std::string> awkward_lines() {
  std::vector<std::string> lines{"\n", "crlf\r\n", std::string("a\0\xff\n", 4)};
  for (std::size_t i = 0; i < 30000; ++i) {
    lines.push_back(std::to_string(i) + std::string(i % 9000 == 0 ? 150000 : i % 7, '.') + '\n');
  }
  return lines;
}

TEST(Shuffle, WritesTheLibrarysShuffle) {
  std::vector<std::string> lines = awkward_lines();
  const scratch_folder folder;
  folder.write("in", joined(lines));
  sim::rng source{42};
  shuffle(lines, source);
  EXPECT_TRUE(folder.run("seedlot shuffle in --seed 42").out == joined(lines));
  EXPECT_TRUE(folder.run("cat in | seedlot shuffle --seed 42").out == joined(lines));
}

TEST(Shuffle, WithACountWritesTheLibrarysReservoir) {
  const std::vector<std::string> lines = awkward_lines();
  const scratch_folder folder;
  folder.write("in", joined(lines));
  for (const std::uint64_t count : {0, 5, 20000, 1000000000}) {
    reservoir<std::string> kept{count};
    sim::rng source{42};
    for (const std::string& line : lines) kept.offer(line, source);
    const run_result result =
        folder.run("seedlot shuffle in --seed 42 -n " + std::to_string(count));
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(result.out == joined(kept.items())) << count;
  }
}

TEST(Shuffle, EndsTheLastLineAndAcceptsNoLines) {
  for (const std::string command : {"seedlot shuffle --seed 1", "seedlot shuffle --seed 1 -n 5"}) {
    EXPECT_EQ(run("printf 'a\\nb' | " + command + " | sort").out, "a\nb\n");
    const run_result empty = run("printf '' | " + command);
    EXPECT_EQ(empty.status, 0);
    EXPECT_EQ(empty.out, "");
  }
}

TEST(Shuffle, NeverWritesOverItsInput) {
  const scratch_folder folder;
  folder.run("seq 3 > in && ln -s in link");
  for (const std::string arguments : {"in -o in", "in -n 1 -o link", "-o in < in"}) {
    EXPECT_EQ(folder.run("seedlot shuffle --seed 1 " + arguments).status, 2) << arguments;
    EXPECT_EQ(read_file(folder / "in"), "1\n2\n3\n");
  }
}

TEST(Shuffle, NamesAFileThatCannotBeReadAndKeepsTheOutput) {
  const scratch_folder folder;
  folder.write("out", "kept\n");
  for (const std::string input : {"missing", "missing -n 1", ".", ". -n 1"}) {
    const run_result result = folder.run("seedlot shuffle --seed 1 -o out " + input);
    EXPECT_EQ(result.status, 2);
    EXPECT_NE(result.err.find("cannot read " + input.substr(0, input.find(' '))), std::string::npos)
        << result.err;
    EXPECT_EQ(read_file(folder / "out"), "kept\n");
  }
}

}  // namespace
}  // namespace seedlot::testing
