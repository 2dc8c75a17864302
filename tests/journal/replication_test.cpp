// PostgreSQL with a standby, a publication or a pool.
#include <future>
#include <thread>

#include "support/fixture.hpp"

namespace seedlot::journal {

using testing::postgresql_server;

/// A primary of its own, whose commits wait for one standby.
class Standby : public JournalTest {
 protected:
  void SetUp() override {
    JournalTest::SetUp();
    if (IsSkipped()) return;
    primary.emplace();
    standby.emplace(postgresql_server::standby_of{&*primary});
    address = primary->address("public");
    sql("ALTER SYSTEM SET synchronous_standby_names = '*'");
    sql("SELECT pg_reload_conf()");
    wait_until([&] { return sql("SELECT sync_state FROM pg_stat_replication") == "sync"; });
  }

  /// The address of both servers, the standby first.
  [[nodiscard]] std::string both() const {
    return address + "&host=127.0.0.1,127.0.0.1&hostaddr=127.0.0.1,127.0.0.1&port=" +
           std::to_string(standby->port()) + ',' + std::to_string(primary->port());
  }

  std::string waiting_commits(const std::string& what = "*") {
    return sql("SELECT count(" + what + ") FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
  }

  std::optional<postgresql_server> primary;
  std::optional<postgresql_server> standby;
};

INSTANTIATE_TEST_SUITE_P(, Standby, ::testing::Values("postgresql"),
                         [](const auto& store) { return store.param; });

TEST_P(Standby, ADealerFindsThePrimaryAndFollowsAFailover) {
  dealer house{both(), {.patience = std::chrono::seconds{20}}};
  const result before = house.play({"r1"}, word);
  primary->crash();
  standby->promote();
  EXPECT_EQ(house.play({"r1"}, word).receipt, before.receipt);
  EXPECT_FALSE(house.play({"r2"}, word).repeated);
}

TEST_P(Standby, ACommitThatNoStandbyConfirmsEndsAtTheDeadlineAndIsNotCancelled) {
  static_cast<void>(dealer{address, patient()});
  dealer house{address, {.patience = std::chrono::milliseconds{100}}};
  standby->crash();
  auto refusal = std::async(std::launch::async, [&] {
    return refused<store_error>([&] { static_cast<void>(house.play({"r1"}, word)); }, "standby");
  });
  // A dealer that ignores its deadline is freed by the standby's return, and so shows the round.
  if (refusal.wait_for(std::chrono::seconds{20}) != std::future_status::ready) standby->start();
  ASSERT_TRUE(refusal.get());
  EXPECT_EQ(waiting_commits(), "1");
  EXPECT_THROW(static_cast<void>(house.play({"r1"}, word)), store_error);

  standby->start();
  wait_until([&] { return waiting_commits() == "0"; });
  EXPECT_TRUE(dealer(address, patient()).play({"r1"}, word).repeated);
}

TEST_P(Standby, ARoundWhoseWaitForTheStandbyIsCancelledIsNotShownUntilTheStandbyHasIt) {
  dealer house{address, patient()};
  standby->crash();
  auto shown = std::async(std::launch::async, [&] { return house.play({"r1"}, word); });
  const auto ready = [&] {
    return shown.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
  };
  wait_until([&] { return waiting_commits("pg_cancel_backend(pid)") == "1"; });
  wait_until([&] { return !entries().empty() && (ready() || waiting_commits() == "1"); });
  EXPECT_FALSE(ready());
  standby->start();
  EXPECT_EQ(shown.get().receipt, reader{address}.head());
}

TEST_P(Server, AJournalInAPublicationDeals) {
  dealer house{address, patient()};
  sql("CREATE PUBLICATION everything FOR ALL TABLES");
  EXPECT_NO_THROW(record_every_kind());
  sql("DROP PUBLICATION everything");
  expect_sound(4, 2);
}

TEST_P(Server, RemoteApplyIsNeverLowered) {
  dealer house{address + "%20-csynchronous_commit%3Dremote_apply", patient()};
  sql("ALTER TABLE seedlot_entries ADD setting text DEFAULT current_setting('synchronous_commit')");
  static_cast<void>(house.play({"r1"}, word));
  EXPECT_EQ(sql("SELECT setting FROM seedlot_entries"), "remote_apply");
}

class Pool : public JournalTest {
 protected:
  void SetUp() override {
    JournalTest::SetUp();
    if (IsSkipped() || std::string_view{SEEDLOT_PGBOUNCER}.empty()) GTEST_SKIP() << "no PgBouncer";
  }
};

INSTANTIATE_TEST_SUITE_P(, Pool, ::testing::Values("postgresql"),
                         [](const auto& store) { return store.param; });

TEST_P(Pool, ASchemaThatThePoolDropsIsRefused) {
  const testing::pgbouncer pool{server(), 1};
  EXPECT_REFUSED(std::invalid_argument, dealer{server().address(schema, pool.port())},
                 "search_path");
  EXPECT_EQ(sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "0");
}

TEST_P(Pool, NoSettingOutlivesItsTransaction) {
  sql("ALTER ROLE seedlot SET search_path = " + schema);
  const testing::pgbouncer pool{server(), 1};
  address = server().address(schema, pool.port());
  const std::string session =
      "SELECT name, setting FROM pg_settings WHERE name NOT LIKE 'plpgsql.%' "
      "UNION ALL SELECT name, statement FROM pg_prepared_statements";
  const std::string before = shell(session).out;
  sql("ALTER ROLE seedlot RESET search_path");
  ASSERT_TRUE(contains(before, "synchronous_commit|off"));

  dealer other{address, patient()};
  record_every_kind();
  expect_sound(4, 2);
  EXPECT_EQ(shell(session).out, before);
  ASSERT_EQ(shell("ALTER TABLE seedlot_entries ADD setting text; ALTER TABLE seedlot_entries ALTER "
                  "setting SET DEFAULT current_setting('synchronous_commit')")
                .err,
            "");
  static_cast<void>(other.play({"r1"}, word));
  EXPECT_EQ(shell("SELECT setting FROM seedlot_entries WHERE id = 'r1'").out, "on\n");
}

}  // namespace seedlot::journal
