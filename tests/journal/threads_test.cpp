#include <atomic>
#include <thread>

#include "support/fixture.hpp"

namespace seedlot::journal {
namespace {

void on_threads(int count, const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  threads.reserve(static_cast<std::size_t>(count));
  for (int number = 0; number < count; ++number) threads.emplace_back(work, number);
}

}  // namespace

TEST_P(Threads, RacingOnTheSameIdsGivesOneOutcomeAndOneFirstAnswerEach) {
  dealer house{address, patient()};
  std::vector<std::vector<result>> seen(8);
  on_threads(8, [&](int thread) {
    for (int i = 0; i < 40; ++i) seen[thread].push_back(house.play({std::to_string(i)}, word));
  });
  for (std::size_t i = 0; i < 40; ++i) {
    int first_answers = 0;
    for (const std::vector<result>& results : seen) {
      EXPECT_EQ(results[i].receipt, seen[0][i].receipt);
      EXPECT_EQ(results[i].outcome, seen[0][i].outcome);
      first_answers += results[i].repeated ? 0 : 1;
    }
    EXPECT_EQ(first_answers, 1);
  }
  expect_sound(40);
}

TEST_P(Threads, OnePlayersFairRoundsThroughTwoDealersKeepTheirNonces) {
  dealer one{address, patient()};
  dealer other{address, patient()};
  const secure::digest commitment = seat(one, "p1");
  on_threads(8, [&](int thread) {
    for (int i = 0; i < 8; ++i) {
      const std::string id = new_round_id();
      static_cast<void>((thread % 2 == 0 ? one : other).play({id, "p1", 1, "", true}, ladder));
      static_cast<void>((i % 2 == 0 ? one : other).decide({id, 1, "stop"}, ladder));
    }
  });
  EXPECT_EQ(one.commit_seed("p1").next_nonce, 64);
  static_cast<void>(one.rotate_seed("p1", commitment));
  expect_sound(64);
}

TEST_P(Threads, AnEventLoopRunsEveryGameItselfWhileAnotherThreadCommits) {
  dealer house{address, patient()};
  seat(house, "p1");
  game local = word;
  local.play = [&, loop = std::this_thread::get_id()](auto& draws, const moves& so_far) {
    EXPECT_EQ(std::this_thread::get_id(), loop);
    return word.play(draws, so_far);
  };
  const std::jthread committer{[&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      house.commit();
      std::this_thread::yield();
    }
  }};

  reader journal{address};
  std::vector<pending> steps;
  steps.reserve(30);
  for (int i = 0; i < 30; ++i) {
    steps.push_back(house.start_play({std::to_string(i), "p1", 1, "", i % 2 == 0}, local));
  }
  while (!steps.empty()) {
    std::erase_if(steps, [&](pending& step) {
      if (!step.advance()) return false;
      EXPECT_EQ(journal.find_round(step.get().id).value().entries[0].outcome, step.get().outcome);
      return true;
    });
    std::this_thread::yield();
  }
  expect_sound(15, 0, 15);
}

TEST_P(Threads, AJournalVerifiesWhileItIsCreatedAndWritten) {
  on_threads(4, [&](int thread) {
    dealer house{address, patient()};
    for (int i = 0; i < 10; ++i) {
      const std::string id = new_round_id();
      const receipt shown = house.play({id}, ladder).receipt;
      if (thread == 0) {
        EXPECT_FALSE(verified({.must_hold = shown}).fault);
      }
      static_cast<void>(house.decide({id, 1, "stop"}, ladder));
    }
  });
  expect_sound(40);
}

}  // namespace seedlot::journal
