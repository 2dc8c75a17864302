#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include <seedlot/secure.hpp>

namespace seedlot::secure {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using word_list = std::vector<std::uint64_t>;

word_list take_words(round_stream& stream, std::size_t count) {
  word_list words(count);
  for (std::uint64_t& word : words) word = stream();
  return words;
}

// From `openssl enc -chacha20` with a zero IV; the first is also RFC 8439's A.1, vectors 1 and 2.
TEST(Chacha20, GivesTheKeystreamOfItsKey) {
  auto zeros = chacha20().replay(std::string(32, '\0'), 12);
  EXPECT_EQ(take_words(zeros, 12),
            (word_list{10393729187455219830U, 2935650227004792128U, 1940362735889535677U,
                       14343251830567286440U, 10180482965161198042U, 3984235106219861111U,
                       2062956586891494250U, 9684409023775279043U, 8806878500039886751U,
                       939050496341555864U, 7594726247694405579U, 17112251633709073938U}));
  auto counting = chacha20().resume(
      from_hex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"));
  EXPECT_EQ(take_words(counting, 12),
            (word_list{7645359380336737593U, 5281276197874154893U, 14729830432180286858U,
                       10530800043416210610U, 12331806457460433707U, 7241726879045979711U,
                       3288744496421241381U, 883087369427888066U, 15107015631591094296U,
                       2832275636194402579U, 6655104060375675384U, 6662289678587984108U}));
  counting.discard(1000 - 12);
  EXPECT_EQ(counting(), 13870484825339263770U);
}

TEST(Chacha20, RoundsThatOverlapOrFollowEachOtherStayApart) {
  const auto start_of = [](char key) { return chacha20().resume(std::string(32, key)); };
  auto alone = start_of('a');
  const word_list expected = take_words(alone, 200);
  auto overlapped = start_of('a');
  for (const std::uint64_t word : expected) {
    start_of('b').discard(70);
    ASSERT_EQ(overlapped(), word);
    ASSERT_EQ(start_of('a')(), expected.front());
  }
}

TEST(Chacha20, RefusesAKeyOfAnotherSize) {
  EXPECT_THAT([] { (void)chacha20().replay(std::string(31, 'k'), 1); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("32 bytes, not 31")));
  EXPECT_THROW((void)chacha20().resume(""), std::invalid_argument);
}

TEST(Logged, KeepsItsDrawsLittleEndian) {
  auto round = logged().resume(from_hex("0102030405060708"));
  EXPECT_EQ(round.material(), "");
  EXPECT_EQ(round(), 0x0807060504030201U);
  EXPECT_EQ(round.material().size(), 8U);
  (void)round();
  EXPECT_EQ(round.material().size(), 16U);
}

TEST(Logged, RefusesADamagedLog) {
  EXPECT_THROW((void)logged().replay("1234567", 0), std::invalid_argument);
  EXPECT_THAT([] { (void)logged().replay("12345678", 2); },
              ThrowsMessage<replay_mismatch>(HasSubstr("2 draws, but its log holds 1")));
  EXPECT_THROW((void)logged().replay("12345678", 0), replay_mismatch);
}

TEST(Logged, StopsAGameThatNeverEnds) {
  auto round = logged().resume(std::string(8 * max_logged_draws, 'x'));
  round.discard(max_logged_draws);
  EXPECT_THROW((void)round(), std::length_error);
}

TEST(Scheme, NamesAreFixed) {
  EXPECT_EQ(chacha20().name(), "chacha20/1");
  EXPECT_EQ(logged().name(), "log/1");
  EXPECT_EQ(fair_scheme_name, "hmac-sha256/1");
}

class EachScheme : public ::testing::TestWithParam<const scheme*> {};
INSTANTIATE_TEST_SUITE_P(scheme, EachScheme, ::testing::Values(&chacha20(), &logged()));

TEST_P(EachScheme, ReplaysBySingleDrawsOrByAnySplitOfAFill) {
  for (const std::size_t count : {0, 1, 40, 63, 64, 65, 128, 1000}) {
    auto live = GetParam()->deal();
    const word_list dealt = take_words(live, count);
    ASSERT_EQ(live.draws(), count);
    for (const std::size_t cut : {std::size_t{0}, count / 3, count}) {
      auto again = GetParam()->replay(live.material(), count);
      word_list words = take_words(again, cut);
      words.resize(count);
      again.fill(std::span{words}.subspan(cut));
      EXPECT_EQ(words, dealt);
      EXPECT_NO_THROW(again.finish());
    }
  }
}

TEST_P(EachScheme, ReplayFailsIfTheGameTakesFewerOrMore) {
  auto live = GetParam()->deal();
  live.discard(5);
  auto again = GetParam()->replay(live.material(), 5);
  again.discard(4);
  EXPECT_THAT([&] { again.finish(); },
              ThrowsMessage<replay_mismatch>(HasSubstr("only 4 of the 5")));
  (void)again();
  EXPECT_NO_THROW(again.finish());
  EXPECT_THAT([&] { (void)again(); }, ThrowsMessage<replay_mismatch>(HasSubstr("more than the 5")));
  EXPECT_THROW(again.finish(), replay_mismatch) << "a swallowed failure must not be forgotten";
}

TEST_P(EachScheme, ResumesOnTheSameDrawsAndCarriesOn) {
  auto live = GetParam()->deal();
  const word_list shown = take_words(live, 3);
  auto resumed = GetParam()->resume(live.material());
  EXPECT_EQ(take_words(resumed, 3), shown);
  const word_list later = take_words(resumed, 100);
  auto again = GetParam()->replay(resumed.material(), resumed.draws());
  EXPECT_EQ(take_words(again, 3), shown);
  EXPECT_EQ(take_words(again, 100), later);
}

TEST_P(EachScheme, AMoveLeavesOneStream) {
  auto first = GetParam()->deal();
  (void)first();
  auto second = std::move(first);
  EXPECT_EQ(second.draws(), 1U);
  // NOLINTNEXTLINE(bugprone-use-after-move): that is what is tested
  EXPECT_THROW((void)first(), std::logic_error);
}

}  // namespace
}  // namespace seedlot::secure
