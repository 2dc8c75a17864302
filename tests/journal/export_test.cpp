#include <algorithm>

#include <seedlot/secure.hpp>

#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

std::string exported(const std::string& address, export_format format) {
  std::string text;
  reader journal{address};
  export_entries(journal, {}, format, [&](std::string_view line) { text += line; });
  return text;
}

}  // namespace

TEST_P(Store, SelectionByPlayerAndTimeCrossesPagesAndAClockSetBack) {
  static_cast<void>(dealer{address, patient()});
  std::vector<entry> all;
  for (std::int64_t i = 0; i < 1200; ++i) {
    all.push_back({.time = i < 900 ? 1000 + i / 600 : 2000 - 2 * i + 800,
                   .kind = entry_kind::round,
                   .id = std::to_string(i),
                   .player = i % 3 == 0 ? "p1" : "p2"});
  }
  rewrite(all);
  all = entries();
  ASSERT_EQ(all.size(), 1200U);
  std::stable_sort(all.begin(), all.end(),
                   [](const entry& a, const entry& b) { return a.time < b.time; });

  for (const selection& wanted : std::vector<selection>{{.player = "p2"},
                                                        {.player = "nobody"},
                                                        {.from = 1000},
                                                        {.before = 1001},
                                                        {"p1", 600, 1001}}) {
    std::vector<entry> expected;
    std::copy_if(all.begin(), all.end(), std::back_inserter(expected), [&](const entry& record) {
      return record.player == wanted.player.value_or(record.player) &&
             record.time >= wanted.from.value_or(0) && record.time < wanted.before.value_or(9999);
    });
    EXPECT_TRUE(entries(wanted) == expected);
  }
  EXPECT_REFUSED(std::invalid_argument, entries({.from = 2, .before = 1}), "ends before");
}

TEST_P(Store, UsersTextStaysTextInAnExport) {
  dealer house{address, patient()};
  static_cast<void>(house.play({"=1+1", "a,\"b\"", 3, "x\\\n\ty"}, word));
  static_cast<void>(house.play({"hex:00", "@p", 4, {"\0\xff", 2}}, word));

  const std::string json = exported(address, export_format::json_lines);
  EXPECT_EQ(std::count(json.begin(), json.end(), '\n'), 2);
  EXPECT_TRUE(contains(json, R"("kind":"round","id":"=1+1","step":0,"stake":3,)"));
  EXPECT_TRUE(contains(json, R"("player":"a,\"b\"",)"));
  EXPECT_TRUE(contains(json, R"("input":"x\\\n\ty",)"));
  EXPECT_TRUE(contains(json, R"("input_hex":"00ff",)"));

  const std::string csv = exported(address, export_format::csv);
  EXPECT_TRUE(csv.starts_with("sequence,time,kind,id,step,stake,win,"));
  for (const char* cells : {",round,'=1+1,0,3,", R"(,"a,""b""",)", ",\"x\\\n\ty\",", ",'hex:00,",
                            ",'@p,", ",hex:00ff,"}) {
    EXPECT_TRUE(contains(csv, cells));
  }
}

TEST_P(Store, NoExportShowsALiveSecret) {
  dealer house{address, patient()};
  const secure::digest commitment = seat(house, "p1");
  static_cast<void>(house.play({"fair", "p1", 0, "", true}, word));
  static_cast<void>(house.play({"open", "p1"}, ladder));
  const std::string key = sql("SELECT secret FROM seedlot_secrets WHERE kind = 'round'");
  const std::string seed = sql("SELECT secret FROM seedlot_secrets WHERE kind = 'seed'");
  const auto shown = [&](const std::string& secret) {
    const std::string text =
        exported(address, export_format::csv) + exported(address, export_format::json_lines);
    return contains(text, secret) || contains(text, secure::to_hex(secret));
  };
  EXPECT_FALSE(shown(key) || shown(seed));

  sql("ALTER TABLE seedlot_secrets RENAME TO hidden");
  expect_sound(0, 0, 2);
  sql("ALTER TABLE hidden RENAME TO seedlot_secrets");

  static_cast<void>(house.decide({"open", 1, "stop"}, ladder));
  static_cast<void>(house.rotate_seed("p1", commitment));
  EXPECT_TRUE(shown(key) && shown(seed));
}

// The numbers are from GNU date: date -u -d 2024-02-29T18:30:05Z +%s
TEST(Times, AreReadAsPeopleWriteThem) {
  constexpr std::int64_t moment = 1'709'231'405'000'000;
  EXPECT_EQ(format_time(moment + 250), "2024-02-29T18:30:05.000250Z");
  EXPECT_EQ(format_time(-1), "1969-12-31T23:59:59.999999Z");
  EXPECT_EQ(parse_time("2024-02-29"), 1'709'164'800'000'000);
  EXPECT_EQ(parse_time("2024-02-29 18:30"), moment - 5'000'000);
  EXPECT_EQ(parse_time("2024-02-29t18:30:05.00025z"), moment + 250);
  EXPECT_EQ(parse_time("2024-02-29T18:30:05.000250999Z"), moment + 250);
  EXPECT_EQ(parse_time("2024-03-01T00:00:05+05:30"), moment);
  EXPECT_EQ(parse_time("2024-02-29T10:30:05-0800"), moment);
  EXPECT_EQ(parse_time("2024-02-29 19:30:05+01"), moment);
  for (const char* wrong :
       {"", "2024-02-29T18:30.5", "2024-02-29T18:30:05.", "2023-02-29", "2024-00-01", "02/03/2024",
        "2024-02-29T24:00", "2024-02-29T", "2024-02-29x", "1709231405"}) {
    EXPECT_REFUSED(std::invalid_argument, parse_time(wrong), "is not a time");
  }
}

}  // namespace seedlot::journal
