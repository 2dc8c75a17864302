// Answers from other implementations, listed with their origins in tests/vectors/engines.json.

#include <gtest/gtest.h>
#include <lfrng.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include <seedlot/sim.hpp>
#include <seedlot/testing/shell.hpp>

namespace seedlot::sim {
namespace {

using json = nlohmann::json;

json known(const char* section, std::size_t expected_count) {
  json rows =
      json::parse(testing::read_file(testing::source_folder() + "/tests/vectors/engines.json"))
          .at(section);
  EXPECT_EQ(rows.size(), expected_count);
  return rows;
}

std::uint64_t number(const json& text) { return std::stoull(text.get<std::string>()); }

template <class Engine>
Engine engine_for(const json& row) {
  Engine source{number(row["seed"])};
  if constexpr (std::constructible_from<Engine, std::uint64_t, std::uint64_t>) {
    if (row.contains("stream")) source.seed(number(row["seed"]), number(row["stream"]));
  }
  if constexpr (requires { source.jump(); }) {
    if (row.value("after", "") == "jump") source.jump();
    if (row.value("after", "") == "long_jump") source.long_jump();
  }
  if (row.contains("skip")) source.discard(number(row["skip"]));
  return source;
}

TEST(KnownAnswers, EngineOutputs) {
  for (const json& row : known("outputs", 36)) {
    with_engine(row["engine"].get<std::string>(), [&]<class Engine>(std::type_identity<Engine>) {
      auto source = engine_for<Engine>(row);
      for (const json& output : row["first"]) EXPECT_EQ(source(), number(output)) << row.dump();
    });
    if (row["engine"] == "xoshiro256ss") {
      auto source = engine_for<rng>(row);
      for (const json& output : row["first"]) EXPECT_EQ(source(), number(output)) << row.dump();
    }
  }
}

TEST(KnownAnswers, ChildSeeds) {
  for (const json& row : known("child_seeds", 16)) {
    const rng parent{number(row["seed"])};
    const rng child{number(row["child"])};
    if (row.contains("label")) {
      const auto label = row["label"].get<std::string>();
      EXPECT_EQ(fnv1a64(label), number(row["fnv1a64"]));
      EXPECT_EQ(parent.split(label), child) << label;
    } else {
      EXPECT_EQ(parent.split(number(row["index"])), child) << row.dump();
      EXPECT_EQ(rng::child_seed_of(parent.seed(), number(row["index"])), child.seed());
    }
  }
}

TEST(KnownAnswers, HashCombine) {
  for (const json& row : known("hash_combine", 3)) {
    EXPECT_EQ(hash_combine(number(row["hash"]), number(row["value"])), number(row["result"]));
  }
}

TEST(KnownAnswers, Below) {
  for (const json& row : known("below", 4)) {
    auto source = engine_for<xoshiro256ss>(row);
    for (const json& value : row["first"])
      EXPECT_EQ(below(source, number(row["n"])), number(value));
  }
}

TEST(KnownAnswers, RangesFromC) {
  for (const json& row : known("lf_rng_next_range", 5)) {
    LfRng source;
    ASSERT_EQ(lf_rng_seed(&source, number(row["seed"])), 0);
    for (const json& value : row["first"]) {
      std::uint64_t drawn = 0;
      ASSERT_EQ(lf_rng_next_range(&source, number(row["n"]), &drawn), 0);
      EXPECT_EQ(drawn, number(value));
    }
  }
}

TEST(KnownAnswers, Unit) {
  for (const json& row : known("unit", 1)) {
    auto source = engine_for<xoshiro256ss>(row);
    auto twin = source;
    for (const json& bits : row["first_bits_hex"]) {
      const std::uint64_t expected = std::stoull(bits.get<std::string>(), nullptr, 16);
      EXPECT_EQ(std::bit_cast<std::uint64_t>(unit(source)), expected);
      EXPECT_EQ(std::bit_cast<std::uint64_t>(uniform_real_distribution{}(twin)), expected);
    }
  }
}

TEST(KnownAnswers, Shuffle) {
  for (const json& row : known("shuffle", 1)) {
    auto source = engine_for<xoshiro256ss>(row);
    std::vector<std::uint64_t> items(number(row["size"]));
    std::iota(items.begin(), items.end(), 0);
    shuffle(items, source);
    for (std::size_t i = 0; i < items.size(); ++i) EXPECT_EQ(items[i], number(row["result"][i]));
  }
}

}  // namespace
}  // namespace seedlot::sim
