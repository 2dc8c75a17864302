#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <seedlot/journal.hpp>
#include <seedlot/testing/shell.hpp>

#include "games.hpp"
#include "postgresql_server.hpp"
#include "store/database.hpp"

namespace seedlot::journal {

/// Gives each test the address of a journal that does not exist yet, in the store that the
/// parameter names.
class JournalTest : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;

  [[nodiscard]] bool on_postgresql() const { return GetParam() == "postgresql"; }
  /// Started at its first use, and shared by all tests of the process.
  static testing::postgresql_server& server();
  [[nodiscard]] std::string new_address();

  /// Options under which a stalled machine does not fail a test.
  static dealer_options patient(const secure::scheme& scheme = secure::chacha20());

  /// Runs a statement behind the journal's back, and returns its first cell as text.
  std::string sql(std::string text, const std::vector<detail::sql_value>& values = {});
  /// Runs statements in the sqlite3 shell or psql, as an operator would.
  [[nodiscard]] testing::run_result shell(const std::string& statements) const;
  /// Copies the journal with the database's own tool, and puts that copy back in its place.
  void save_copy() const;
  void put_copy_back() const;
  /// Runs seedlot-live with the address in place of JOURNAL.
  [[nodiscard]] testing::run_result live(std::string words) const;
  /// Lets `sql` change entries, until a dealer next looks at the journal.
  void drop_guards();
  /// Replaces the entries by these, numbered and chained anew, as a forger would.
  void rewrite(std::vector<entry> forged);

  [[nodiscard]] std::vector<entry> entries(const selection& wanted = {}) const;
  [[nodiscard]] round_record record_of(std::string_view id) const;
  [[nodiscard]] verify_report verified(const verify_options& options = {}) const;
  /// Verifies the journal and expects these counts.
  void expect_sound(std::int64_t replayed, std::int64_t voided = 0, std::int64_t sealed = 0) const;

  /// Commits to a seed, sets the client seed "luck", and returns the commitment.
  static secure::digest seat(dealer& house, const std::string& player);
  /// Records six rounds, with every kind of entry among them.
  void record_every_kind();

  testing::scratch_folder folder;
  std::string address;
  std::string schema;
  const game word = testing::word_game();
  const game ladder = testing::ladder_game();
  const rulebook book{{word, ladder}};

 private:
  std::unique_ptr<detail::database> back_door_;
  std::deque<std::string> statements_;
};

/// Tests for both stores, for one, and for TSan.
class Store : public JournalTest {};
class File : public JournalTest {};
class Server : public JournalTest {};
class Threads : public JournalTest {};

/// Succeeds if `action` throws an `Error` whose message holds `part`.
template <class Error>
::testing::AssertionResult refused(const std::function<void()>& action, std::string_view part) {
  try {
    action();
  } catch (const Error& error) {
    if (std::string_view{error.what()}.find(part) != std::string_view::npos) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << "the message is: " << error.what();
  }
  return ::testing::AssertionFailure() << "nothing was thrown";
}

/// A slot game's file, as a word of a command.
std::string game_file();

/// Waits for something that another process is sure to do.
void wait_until(const std::function<bool()>& done);

#define EXPECT_REFUSED(Error, expression, part) \
  EXPECT_TRUE(refused<Error>([&] { static_cast<void>(expression); }, part))

::testing::AssertionResult contains(std::string_view text, std::string_view part);

}  // namespace seedlot::journal
