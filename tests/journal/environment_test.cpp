// What the process around a dealer or reader does to it.
#include "support/fixture.hpp"

namespace seedlot::journal {

TEST_P(Store, ACipherThatOpenSslLacksIsAnErrorAndNoVerdict) {
  ASSERT_EQ(live("play " + game_file() + " --journal JOURNAL --id r1").status, 0);
  for (const std::string command : {"verify ", "replay "}) {
    const auto lacking =
        folder.run("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" +
                   testing::shell_word(SEEDLOT_NO_CIPHERS) + " seedlot-live " + command +
                   testing::shell_word(address) + (command == "replay " ? " r1" : ""));
    EXPECT_EQ(lacking.status, 2) << lacking.out;
    EXPECT_TRUE(contains(lacking.err, "could not find ChaCha20"));
  }
}

TEST_P(Store, DealingFromAGlobalsDestructorWorksOrThrows) {
  const auto deal_at_exit = [&](const std::string& mode) {
    return folder.run(testing::shell_word(SEEDLOT_DEALS_AT_EXIT) + ' ' +
                      testing::shell_word(new_address()) + ' ' + game_file() + mode);
  };
  const auto alone = deal_at_exit("");
  EXPECT_EQ(alone.status, 0) << alone.err;
  EXPECT_EQ(alone.out, "early settled\nlate settled\n");

  // An OpenSSL that never cleans up at exit lets it work here too.
  const auto second = deal_at_exit(" host");
  EXPECT_EQ(second.status, 0) << second.err;
  EXPECT_TRUE(second.out == alone.out || contains(second.out, "settled\nlate: OpenSSL"))
      << second.out;
}

}  // namespace seedlot::journal
