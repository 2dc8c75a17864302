#include <seedlot/text/output.hpp>

#include <gmock/gmock.h>

#include <seedlot/testing/shell.hpp>

namespace seedlot::text {
namespace {

class Output : public ::testing::Test {
 protected:
  void expect_refusal(const std::string& name, const char* cause) const {
    EXPECT_THAT([&] { output(folder_ / name, {folder_ / "input"}); },
                ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(cause)))
        << name;
  }

  testing::scratch_folder folder_;
};

TEST_F(Output, NeverReplacesAnInputUnderAnyOfItsNames) {
  folder_.run("echo kept > input; ln input hard; ln -s input soft");
  for (const char* const name : {"input", "./input", "hard", "soft"}) {
    expect_refusal(name, "is an input");
  }
  EXPECT_EQ(testing::read_file(folder_ / "input"), "kept\n");
}

TEST_F(Output, NeverReplacesAJournalOrTheFilesBesideIt) {
  folder_.write("rounds", std::string_view{"SQLite format 3\0...", 19});
  folder_.run("touch rounds-wal; ln -s rounds-wal link");
  for (const char* const name : {"rounds", "rounds-wal", "rounds-shm", "link"}) {
    expect_refusal(name, "belongs to a journal");
  }
  output{folder_ / "other-wal"}.finish();
}

TEST_F(Output, OnlyUnfinishedFilesAreRemovedForASignal) {
  output finished{folder_ / "finished"};
  const output unfinished{folder_ / "unfinished"};
  finished.finish();
  remove_unfinished_files();
  EXPECT_EQ(folder_.run("ls").out, "finished\n");
}

}  // namespace
}  // namespace seedlot::text
