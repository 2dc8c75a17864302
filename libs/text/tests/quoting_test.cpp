#include <seedlot/text/quoting.hpp>

#include <gtest/gtest.h>

#include <seedlot/testing/shell.hpp>
#include <seedlot/text/utf8.hpp>

namespace seedlot::text {
namespace {

TEST(Utf8, RefusesLatin1SurrogatesOverlongAndCutSequences) {
  EXPECT_TRUE(is_utf8("é♠🂡\n") && is_plain("é♠🂡\u00a0"));
  for (const char* const bytes :
       {"caf\xe9", "\xed\xa0\x80", "\xc0\xaf", "\xe2\x99", "\xf4\x90\x80\x80", "\x80"}) {
    EXPECT_FALSE(is_utf8(bytes) || is_plain(bytes)) << printable(bytes);
  }
}

TEST(Utf8, PlainTextHasOnlyTheControlCharactersAllowed) {
  for (const char* const bytes : {"a\n", "\x1b[2J", "\x7f", "\xc2\x9b"}) {
    EXPECT_FALSE(is_plain(bytes, "\t")) << printable(bytes);
  }
  EXPECT_TRUE(is_plain("a\tb\n", "\t\n"));
}

TEST(Quoting, NoEscapeCodeReachesATerminal) {
  EXPECT_EQ(printable("\x1b[2Jé\xc2\x9b\xe9\r\n", "\n"), "\\x1b[2Jé\\xc2\\x9b\\xe9\\x0d\n");
}

TEST(Quoting, AnExcerptIsCutBetweenCharacters) {
  const std::string start(59, 'a');
  EXPECT_EQ(excerpt(start + "♠"), "'" + start + "♠'");
  EXPECT_EQ(excerpt(start + "♠♠"), "'" + start + "♠...'");
}

TEST(Quoting, AShellReadsAWordBack) {
  EXPECT_EQ(shell_word("games/a-1.toml"), "games/a-1.toml");
  for (const std::string word : {"", "it's $HOME", "a b\n*"}) {
    EXPECT_EQ(testing::run("printf '[%s]' " + shell_word(word) + " end").out,
              "[" + word + "][end]");
  }
}

}  // namespace
}  // namespace seedlot::text
