#include <seedlot/core/threads.hpp>

#include <gmock/gmock.h>

#include <array>
#include <set>
#include <stdexcept>
#include <thread>

namespace seedlot::detail {
namespace {

using ::testing::Each;
using ::testing::StrEq;
using ::testing::ThrowsMessage;

TEST(Team, IsNoLargerThanWantedOrUseful) {
  EXPECT_EQ(team_size(0), default_threads());
  EXPECT_EQ(team_size(max_threads), max_threads);
  EXPECT_EQ(team_size(8, 3), 3U);
  EXPECT_EQ(team_size(8, 0), 1U);
}

TEST(Team, RefusesTooManyThreadsEvenForLittleWork) {
  EXPECT_THAT([] { return team_size(4097, 1); },
              ThrowsMessage<std::invalid_argument>(
                  StrEq("the number of threads must be at most " + std::to_string(max_threads))));
}

TEST(Team, GivesEachMemberAThreadAndTheFirstThisOne) {
  std::array<std::thread::id, 4> threads;
  run_team(4, [&](unsigned member) { threads[member] = std::this_thread::get_id(); });
  EXPECT_EQ(threads[0], std::this_thread::get_id());
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 4U);
}

TEST(Team, EndsEveryMemberAndThrowsForTheLowest) {
  std::array<bool, 4> ran{};
  const auto work = [&](unsigned member) {
    ran[member] = true;
    if (member % 2 == 1) throw std::runtime_error(std::to_string(member));
  };
  EXPECT_THAT([&] { run_team(4, work); }, ThrowsMessage<std::runtime_error>(StrEq("1")));
  EXPECT_THAT(ran, Each(true));
}

}  // namespace
}  // namespace seedlot::detail
