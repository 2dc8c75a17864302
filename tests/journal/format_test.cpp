#include <sstream>

#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

/// The sample's head, as the Python program in docs/journal-format.md computes it.
constexpr std::string_view sample_receipt =
    "843f616679aeb95f06d4255972639f3d:18:"
    "8b0c47cdfa38a78cbd5f5d00f22fb35c467d02efaac8dfecbcacd15b4b6c12bf";

std::string in_postgresql_terms(std::string statement) {
  const std::vector<std::pair<std::string, std::string>> terms{
      {" STRICT", ""}, {"INTEGER", "BIGINT"}, {"BLOB", "BYTEA"}, {",X'", ",'\\x"}};
  for (const auto& [theirs, ours] : terms) {
    for (std::size_t at = 0; (at = statement.find(theirs)) != std::string::npos;) {
      statement.replace(at, theirs.size(), ours);
    }
  }
  return statement;
}

}  // namespace

TEST_P(Store, AJournalOfFormat1StillVerifiesReplaysAndDeals) {
  std::istringstream sample{
      testing::read_file(testing::source_folder() + "/tests/journal/samples/format-1.sql")};
  sql("BEGIN");
  for (std::string line; std::getline(sample, line);) {
    if (!line.starts_with("--")) sql(on_postgresql() ? in_postgresql_terms(line) : line);
  }
  sql("COMMIT");

  const receipt head = receipt::parse(sample_receipt);
  EXPECT_EQ(head.text(), sample_receipt);
  const verify_report report = verified({.must_hold = head});
  EXPECT_FALSE(report.fault);
  EXPECT_EQ(report.replayed, 3);
  // These stops follow from the round's key by `openssl enc -chacha20`.
  EXPECT_TRUE(
      contains(testing::run("seedlot replay " + testing::shell_word(address) + " slot --json").out,
               R"("spins":[{"stops":[3,1,4],"win":0}],"verdict":"same")"));

  const std::vector<entry> unguarded = entries();
  EXPECT_EQ(reader{address}.open_rounds().size(), 2U);
  dealer house{address, patient()};
  EXPECT_TRUE(contains(shell("DELETE FROM seedlot_entries").err, "never change"));
  EXPECT_EQ(entries(), unguarded);
  EXPECT_EQ(reader{address}.head(), head);
  EXPECT_EQ(sql("SELECT open_rounds FROM seedlot_head"), "2");
  for (const char* id : {"open", "open too"}) {
    const std::string shown = house.resume(id, ladder).outcome;
    EXPECT_EQ(house.decide({id, 1, "stop"}, ladder).outcome, shown);
  }
  EXPECT_EQ(house.play({"next", "p3", 1, "", true}, word).fair.value().nonce, 1);
}

}  // namespace seedlot::journal
