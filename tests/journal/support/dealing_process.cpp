#include "dealing_process.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "games.hpp"

namespace seedlot::journal {
namespace {

[[noreturn]] void work_and_exit(const std::function<void(const show_function&)>& work, int pipe) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  try {
    work([&](const result& step) {
      const std::string line = step.id + ' ' + std::to_string(step.step) + ' ' +
                               std::to_string(step.receipt.sequence) + ':' +
                               step.receipt.hash.hex() + ' ' + step.outcome + '\n';
      if (::write(pipe, line.data(), line.size()) < 0) ::_exit(1);
    });
    ::_exit(0);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    ::_exit(1);
  }
}

}  // namespace

dealing_process::dealing_process(const std::function<void(const show_function&)>& work) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0 || (process_ = ::fork()) < 0) throw std::runtime_error{"no fork"};
  if (process_ == 0) work_and_exit(work, ends[1]);
  ::close(ends[1]);
  reports_ = ends[0];
}

bool dealing_process::listen(int milliseconds) {
  pollfd reports{.fd = reports_, .events = POLLIN, .revents = 0};
  if (::poll(&reports, 1, milliseconds) != 1) return false;
  std::array<char, 65536> buffer;
  const ssize_t size = ::read(reports_, buffer.data(), buffer.size());
  if (size > 0) shown_.append(buffer.data(), static_cast<std::size_t>(size));
  return size > 0;
}

void dealing_process::kill() const { ::kill(process_, SIGKILL); }

int dealing_process::finish(std::string& shown) {
  while (listen()) {
  }
  ::close(reports_);
  shown += shown_;
  int status = 0;
  ::waitpid(process_, &status, 0);
  return status;
}

std::size_t expect_on_record(const std::string& shown, const std::vector<entry>& all) {
  std::map<std::string, std::string> recorded;
  for (const entry& record : all) {
    recorded[record.id + ' ' + std::to_string(record.step)] =
        std::to_string(record.sequence) + ':' + record.hash.hex() + ' ' + record.outcome;
  }
  std::size_t count = 0;
  std::istringstream lines{shown};
  for (std::string line; std::getline(lines, line); ++count) {
    const std::size_t split = line.find(' ', line.find(' ') + 1);
    EXPECT_EQ(recorded[line.substr(0, split)], line.substr(split + 1)) << line;
  }
  return count;
}

void play_a_mixture(dealer& house, const std::string& stem, const show_function& show,
                    const std::string& player) {
  const game word = testing::word_game();
  const game ladder = testing::ladder_game();
  show(house.play({stem + "a"}, word));
  show(house.play({stem + "b", player, 1, "", true}, word));
  const std::vector<bet> bets{{stem + "c"}, {stem + "d"}};
  for (const pending& step : house.play_batch(bets, word)) show(step.get());
  show(house.play({stem + "e", player, 1, "", stem.back() % 2 == 0}, ladder));
  show(house.decide({stem + "e", 1, "more"}, ladder));
  show(house.decide({stem + "e", 2, "stop"}, ladder));
}

}  // namespace seedlot::journal
